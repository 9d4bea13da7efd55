import { abortAfter } from './abort-after';

/** Resolves after a time, or as soon as the signal is aborted. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  const ending = abortAfter(ms, signal);
  return new Promise((resume) =>
    ending.aborted ? resume() : ending.addEventListener('abort', () => resume()),
  );
}
