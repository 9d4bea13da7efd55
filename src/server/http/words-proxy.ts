import type { WordEntry } from '@/engine/rounds/hints';
import type { Level } from '@/engine/settings';
import { askForWord, isFinalReply } from '@/protocol/words-api';
import { log } from '../log';
import type { Store } from '../storage/store';

/** The browser waits 1.7 seconds in all before it takes a bundled word. */
const PATIENCE_MS = 1500;
/** A server runs for months, so a final reply stops it only until the quota is renewed. */
const PAUSE_MS = 24 * 3_600_000;

export interface WordsService {
  key: string;
  fetch: typeof fetch;
}

export type WordFetcher = (level: Level) => Promise<WordEntry | null>;

/** Only a screened word comes out of this: never the key, nor the service's own reply or error. */
export function wordsProxy(
  { key, fetch }: WordsService,
  store: Store,
  callsPerDay: number,
  now: () => number,
): WordFetcher {
  let pausedUntil = 0;
  return (level) => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return askForWord(level, key, async (address, headers) => {
      if (now() < pausedUntil || !(await store.countWordCall(now(), callsPerDay))) return null;
      // Following a redirect would take the key to another host.
      const response = await fetch(address, { headers, signal, redirect: 'error' });
      if (isFinalReply(response)) {
        pausedUntil = now() + PAUSE_MS;
        log.warn(`WordsAPI's key or quota is spent (${response.status}). Trying again in a day.`);
      }
      return response;
    }).catch(() => null);
  };
}
