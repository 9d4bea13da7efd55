/** `AbortSignal.timeout`, which the oldest browsers lack. */
export function abortAfter(ms: number): AbortSignal {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), ms);
  return waiting.signal;
}
