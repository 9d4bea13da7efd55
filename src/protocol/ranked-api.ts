import * as v from 'valibot';
import { MAX_RANKED_WORDS, type RankedChoice, type Ticket } from '@/engine/ranked/ticket';
import type { ScoreEntry } from '@/engine/ranking';
import { textUpTo } from '@/engine/schemas';
import { ALL_LEVEL_IDS } from '@/engine/wake-up/level-ids';
import { amount, count, listChoice, moment } from './schemas';
import { COMMON_REFUSALS, typedName } from './server-api';

export const API_REFUSALS = [
  ...COMMON_REFUSALS,
  'not-found',
  'too-large',
  'no-words',
  'bad-ticket',
  'rude-name',
  'bad-log',
  'too-fast',
  'no-score',
] as const;
export type ApiRefusal = (typeof API_REFUSALS)[number];

/** Whether the very same request may succeed later. */
export function isTemporary(reason: ApiRefusal): boolean {
  return reason === 'too-many-requests' || reason === 'server-error';
}

const words = { game: v.literal('words'), ...listChoice, listLength: v.optional(count) };
const wakeUp = { game: v.literal('wake-up'), levelId: v.picklist(ALL_LEVEL_IDS) };
const issued = { id: v.string(), seed: count };

/** The body of `POST /api/tickets`. */
export const ticketRequestSchema = v.variant('game', [
  v.object({ ...words, listLength: count }),
  v.object(wakeUp),
]);

/** What a ticket is for. One from the first release, which may still be unsent, has no `listLength`. */
export const choiceSchema: v.GenericSchema<unknown, RankedChoice> = v.variant('game', [
  v.object(words),
  v.object(wakeUp),
]);

/** The reply to that request. */
export const ticketSchema: v.GenericSchema<unknown, Ticket> = v.variant('game', [
  v.object({ ...words, ...issued }),
  v.object({ ...wakeUp, ...issued }),
]);

const MOST_KEYS = 27;
const guess = v.strictTuple([textUpTo(2), amount]);
const wordLog = v.object({
  guesses: v.pipe(v.array(guess), v.maxLength(MOST_KEYS)),
  endedAtMs: amount,
});
export const wordsLogSchema = v.pipe(v.array(wordLog), v.maxLength(MAX_RANKED_WORDS));
export const tapsSchema = v.array(v.strictTuple([count, amount]));

/** The body of `POST /api/scores`. It has no score in it: the server works that out. */
export const submissionSchema = v.object({
  /** The ticket's id. */
  ticket: textUpTo(1000),
  name: v.pipe(typedName, v.nonEmpty()),
  log: v.union([wordsLogSchema, tapsSchema]),
});
export type Submission = v.InferOutput<typeof submissionSchema>;

/** Its reply. The id is the board's own, and not the ticket's. */
export const scoreEntrySchema: v.GenericSchema<unknown, ScoreEntry> = v.object({
  id: v.string(),
  board: v.string(),
  name: v.string(),
  points: count,
  tiebreak: amount,
  at: moment,
});
