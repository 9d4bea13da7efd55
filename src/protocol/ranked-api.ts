import * as v from 'valibot';
import { RANKED_GAMES, type Ticket } from '@/engine/ranked/ticket';
import type { ScoreEntry } from '@/engine/ranking';
import { textUpTo } from '@/engine/schemas';
import { amount, count, moment } from './schemas';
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

const games = Object.values(RANKED_GAMES);

/** The body of `POST /api/tickets`. */
export const choiceSchema = v.union(games.map((game) => game.choiceSchema));

/** Its reply. */
export const ticketSchema: v.GenericSchema<unknown, Ticket> = v.intersect([
  choiceSchema,
  v.object({ id: v.string(), seed: count }),
]);

/** The body of `POST /api/scores`. It has no score in it: the server works that out. */
export const submissionSchema = v.object({
  /** The ticket's id. */
  ticket: textUpTo(1000),
  name: v.pipe(typedName, v.nonEmpty()),
  log: v.union(games.map((game) => game.logSchema)),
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
