import type { WordEntry } from '@/engine/rounds/hints';
import type { Level } from '@/engine/settings';
import { askForWord, isFinalReply } from '@/protocol/words-api';

let stopped = false;

/** Asks WordsAPI from the browser. After a final reply, it asks no more during this visit. */
export function fetchOnlineWord(
  level: Level,
  key: string,
  signal: AbortSignal,
): Promise<WordEntry | null> {
  return askForWord(level, key, async (address, headers) => {
    if (stopped) return null;
    const response = await fetch(address, { headers, signal, cache: 'no-store' });
    stopped ||= isFinalReply(response);
    return response;
  });
}
