import type { RankedChoice } from '../../engine/ranked/ticket';
import { ticketSchema } from '../../protocol/ranked-api';
import { askServer } from '../browser/server';
import type { RankedPlay } from './ranked-save';

/** After a longer break, a ranked game goes on as an ordinary one. */
const LONGEST_BREAK_MS = 15 * 60_000;

export async function beginRankedPlay<Step>(choice: RankedChoice): Promise<RankedPlay<Step>> {
  return { ticket: await askServer(ticketSchema, 'tickets', choice), log: [], movedAt: Date.now() };
}

export function withMoveLogged<Step>(
  sitting: RankedPlay<Step> | null,
  movedAt: number,
  write: (log: Step[]) => Step[],
): RankedPlay<Step> | null {
  if (!sitting || movedAt - sitting.movedAt > LONGEST_BREAK_MS) return null;
  return { ...sitting, log: write(sitting.log), movedAt };
}
