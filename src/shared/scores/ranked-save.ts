import * as v from 'valibot';
import { union } from '@/engine/collections';
import type { Ticket } from '@/engine/ranked/ticket';
import { API_REFUSALS, submissionSchema, ticketSchema } from '@/protocol/ranked-api';
import { moment, validItemsOf } from '@/protocol/schemas';
import type { MergedFormat } from '@/shared/storage/save-format';

/** A game for the shared board, with all that the server needs to replay it. */
export interface RankedPlay<Step> {
  ticket: Ticket;
  log: Step[];
  /** When the last move was made. */
  movedAt: number;
}

export function rankedPlayOf<Step>(
  log: v.GenericSchema<unknown, Step[]>,
): v.GenericSchema<unknown, RankedPlay<Step> | null> {
  return v.fallback(v.nullable(v.object({ ticket: ticketSchema, log, movedAt: moment })), null);
}

const outbox = v.object({
  letters: validItemsOf(
    v.object({
      ...submissionSchema.entries,
      status: v.picklist(['waiting', 'sent', ...API_REFUSALS]),
    }),
  ),
});

export type Outbox = v.InferOutput<typeof outbox>;

/** Scores on their way to the shared board, and what became of the last few. */
export const outboxFormat: MergedFormat<Outbox> = {
  key: 'outbox',
  migrations: [],
  schema: outbox,
  merge: (mine, theirs) => ({
    letters: union(mine.letters, theirs.letters, ({ ticket }) => ticket),
  }),
};
