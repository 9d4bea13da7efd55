import { setFlagsFromString } from 'node:v8';

/**
 * Every message sent to a socket is aged into V8's old heap, which on a machine with memory to spare
 * grows to four times what is alive before it is swept. Two and a half saves 100 MB at 3,000
 * players. Less would save more, but each sweep holds up the answers.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=150');
}
