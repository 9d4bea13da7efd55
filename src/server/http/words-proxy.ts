import type { WordEntry } from '@/engine/rounds/hints';
import type { Level } from '@/engine/settings';
import { askForWord, isFinalReply } from '@/protocol/words-api';
import { log } from '../log';
import { sql, type Database } from '../storage/sql';

const HOUR = 3_600_000;
/** The browser waits 1.7 seconds in all before it takes a bundled word. */
const PATIENCE_MS = 1500;
/** A server runs for months, so a final reply stops it only until the quota is renewed. */
const PAUSE_MS = 24 * HOUR;

export interface WordsService {
  key: string;
  fetch: typeof fetch;
}

/** Only a screened word comes out of this: never the key, nor the service's own reply or error. */
export function wordsProxy(
  { key, fetch }: WordsService,
  db: Database,
  callsPerDay: number,
  now: () => number,
): (level: Level) => Promise<WordEntry | null> {
  let pausedUntil = 0;
  return (level) => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    return askForWord(level, key, async (address, headers) => {
      if (now() < pausedUntil || !(await countWordCall(db, now(), callsPerDay))) return null;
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

/** False if the last 24 hours have had `most`: the service's day begins at an hour that we do not know. */
export async function countWordCall(db: Database, now: number, most: number): Promise<boolean> {
  const hour = Math.floor(now / HOUR);
  const counted = await db.batch([
    // Takes a lock, so that two processes cannot both make the last call.
    sql`UPDATE server SET secret = secret`,
    sql`INSERT INTO word_calls (hour, calls) SELECT ${hour}, 1
        WHERE (SELECT coalesce(sum(calls), 0) FROM word_calls WHERE hour >= ${hour - 24}) < ${most}
        ON CONFLICT (hour) DO UPDATE SET calls = word_calls.calls + 1 RETURNING calls`,
  ]);
  return counted.length > 0;
}
