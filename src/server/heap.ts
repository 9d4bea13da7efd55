import { setFlagsFromString } from 'node:v8';

/**
 * Every message sent to a socket is aged into V8's old heap, which on a machine with memory to spare
 * grows to four times what is alive before it is swept. Sweeping sooner nearly halves the peak.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=75');
}
