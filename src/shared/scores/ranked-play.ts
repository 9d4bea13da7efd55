import type { RankedChoice } from '@/engine/ranked/ticket';
import { ticketSchema } from '@/protocol/ranked-api';
import { askServer } from '@/shared/browser/server';
import { reportProblem } from '@/shared/storage/trouble';
import type { RankedPlay } from './ranked-save';

/** After a longer break, a ranked game goes on as an ordinary one. */
const LONGEST_BREAK_MS = 15 * 60_000;

export async function beginRankedPlay<Step>(choice: RankedChoice): Promise<RankedPlay<Step>> {
  return {
    ticket: await askServer(ticketSchema, 'tickets', { body: choice }),
    log: [],
    movedAt: Date.now(),
  };
}

/** Null, and the player is told, if the move comes after too long a break. */
export function withMoveLogged<Step>(
  sitting: RankedPlay<Step> | null,
  movedAt: number,
  write: (log: Step[]) => Step[],
): RankedPlay<Step> | null {
  if (!sitting) return null;
  if (movedAt - sitting.movedAt <= LONGEST_BREAK_MS)
    return { ...sitting, log: write(sitting.log), movedAt };
  reportProblem('unranked');
  return null;
}
