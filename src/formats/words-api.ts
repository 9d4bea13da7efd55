import * as v from 'valibot';
import type { WordEntry } from '../engine/hints';
import type { Level } from '../engine/settings';
import { isFitForChildren } from './child-safe';
import { validItemsOf } from './save';

const WORDS_API_HOST = 'wordsapiv1.p.rapidapi.com';

/** Frequencies are on the Zipf scale, where higher is more common. */
const BANDS = {
  easy: { lettersMin: 3, lettersMax: 5, frequencyMin: 5.5, frequencyMax: 8 },
  medium: { lettersMin: 4, lettersMax: 7, frequencyMin: 4.3, frequencyMax: 7.5 },
  hard: { lettersMin: 4, lettersMax: 12, frequencyMin: 2, frequencyMax: 5 },
} satisfies Record<Level, Record<string, number>>;

const LONGEST_HINT = 160;
const TRIES = 3;
/** A bad key, no subscription, or over quota. */
const FINAL_STATUSES = [401, 403, 429];

/** Makes one request, or gives null when no more may be made. */
type Send = (address: string, headers: Record<string, string>) => Promise<Response | null>;

const reply = v.object({
  word: v.string(),
  results: validItemsOf(v.object({ definition: v.string() })),
});

function makeWordRequest(level: Level): string {
  const query = new URLSearchParams({ random: 'true', hasDetails: 'definitions' });
  for (const [name, limit] of Object.entries(BANDS[level])) query.set(name, String(limit));
  return `https://${WORDS_API_HOST}/words/?${query}`;
}

/**
 * Null unless the reply is a plain word of the right length that a child may see.
 * One unfit definition refuses the word, since it shows that the word has such a sense.
 */
function parseWordReply(json: unknown, level: Level): WordEntry | null {
  const parsed = v.safeParse(reply, json);
  if (!parsed.success) return null;
  const { word, results } = parsed.output;
  const { lettersMin, lettersMax } = BANDS[level];
  const definitions = results.map(({ definition }) => definition);
  const playable = /^[a-z]+$/.test(word) && word.length >= lettersMin && word.length <= lettersMax;
  if (!playable || ![word, ...definitions].every(isFitForChildren)) return null;
  return { word, hints: definitions.filter(({ length }) => length <= LONGEST_HINT) };
}

/** Whether to stop asking after this reply. Going on could cost the key's owner money. */
export function isFinalReply({ status, headers }: Response): boolean {
  return FINAL_STATUSES.includes(status) || headers.get('x-ratelimit-requests-remaining') === '0';
}

/** A random word that is fit to play, or null when the service has none to give. */
export async function askForWord(level: Level, key: string, send: Send): Promise<WordEntry | null> {
  const headers = { 'x-rapidapi-key': key, 'x-rapidapi-host': WORDS_API_HOST };
  for (let tries = 0; tries < TRIES; tries++) {
    const response = await send(makeWordRequest(level), headers);
    if (!response?.ok) return null;
    const entry = parseWordReply(await response.json(), level);
    if (entry) return entry;
  }
  return null;
}
