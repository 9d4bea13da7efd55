import * as v from 'valibot';
import type { WordEntry } from '@/engine/rounds/hints';
import type { Level } from '@/engine/settings';
import { isFitForChildren } from './child-safe';
import { validItemsOf } from './schemas';

const WORDS_API_HOST = 'wordsapiv1.p.rapidapi.com';

const BANDS = {
  easy: { lettersMin: 3, lettersMax: 5 },
  medium: { lettersMin: 4, lettersMax: 7 },
  hard: { lettersMin: 7, lettersMax: 12 },
} satisfies Record<Level, Record<string, number>>;

/** On the Zipf scale, where higher is more common. */
const FREQUENCIES = {
  easy: { frequencyMin: 5.5, frequencyMax: 8 },
  medium: { frequencyMin: 4.3, frequencyMax: 7.5 },
};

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

/** Most common words are allowed, so the service may choose those. Few rare ones are. */
function pathFor(level: Level, allowed: string[]): string {
  if (level === 'hard') return allowed[Math.floor(Math.random() * allowed.length)] ?? '';
  const query = new URLSearchParams({ random: 'true', hasDetails: 'definitions' });
  const limits = { ...BANDS[level], ...FREQUENCIES[level] };
  for (const [name, limit] of Object.entries(limits)) query.set(name, String(limit));
  return `?${query}`;
}

/** One unfit definition refuses the word, since it shows that the word has such a sense. */
function parseWordReply(json: unknown, allowed: string[]): WordEntry | null {
  const parsed = v.safeParse(reply, json);
  if (!parsed.success) return null;
  const { word, results } = parsed.output;
  const definitions = results.map(({ definition }) => definition);
  if (!allowed.includes(word) || !definitions.every(isFitForChildren)) return null;
  return { word, hints: definitions.filter(({ length }) => length <= LONGEST_HINT) };
}

/** Whether to stop asking after this reply. Going on could cost the key's owner money. */
export function isFinalReply({ status, headers }: Response): boolean {
  const remaining = parseFloat(headers.get('x-ratelimit-requests-remaining') ?? '');
  return FINAL_STATUSES.includes(status) || remaining <= 0;
}

/** A random allowed word with its definitions, or null when the service has none to give. */
export async function askForWord(level: Level, key: string, send: Send): Promise<WordEntry | null> {
  const { ALLOWED_WORDS } = await import('./allowed-words');
  const { lettersMin, lettersMax } = BANDS[level];
  const allowed = ALLOWED_WORDS.filter(
    ({ length }) => length >= lettersMin && length <= lettersMax,
  );
  const headers = { 'x-rapidapi-key': key, 'x-rapidapi-host': WORDS_API_HOST };
  for (let tries = 0; tries < TRIES; tries++) {
    const response = await send(
      `https://${WORDS_API_HOST}/words/${pathFor(level, allowed)}`,
      headers,
    );
    if (!response?.ok) return null;
    const entry = parseWordReply(await response.json(), allowed);
    if (entry) return entry;
  }
  return null;
}
