/** `AbortSignal.timeout`, which the oldest browsers lack. It is aborted with `sooner` too. */
export function abortAfter(ms: number, sooner?: AbortSignal): AbortSignal {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), ms);
  if (sooner?.aborted) waiting.abort();
  sooner?.addEventListener('abort', () => waiting.abort(), { signal: waiting.signal });
  return waiting.signal;
}
