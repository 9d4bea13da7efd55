import type { WordEntry } from '../engine/hints';
import type { Level } from '../engine/settings';
import { makeWordRequest, parseWordReply, WORDS_API_HOST } from '../formats/words-api';

const TRIES = 3;
/** A bad key, no subscription, or over quota. Going on could cost the owner money. */
const FINAL_STATUSES = [401, 403, 429];

let stopped = false;

/** A random word that is fit to play, or null when the service has none to give. */
export async function fetchOnlineWord(
  level: Level,
  key: string,
  signal: AbortSignal,
): Promise<WordEntry | null> {
  const headers = { 'x-rapidapi-key': key, 'x-rapidapi-host': WORDS_API_HOST };
  for (let tries = 0; tries < TRIES && !stopped; tries++) {
    const response = await fetch(makeWordRequest(level), { headers, signal, cache: 'no-store' });
    const usedUp = response.headers.get('x-ratelimit-requests-remaining') === '0';
    stopped ||= usedUp || FINAL_STATUSES.includes(response.status);
    if (!response.ok) return null;
    const entry = parseWordReply(await response.json(), level);
    if (entry) return entry;
  }
  return null;
}
