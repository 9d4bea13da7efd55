import type { RankedChoice } from '../engine/ranked';
import { ticketSchema } from '../formats/ranked-api';
import type { Sitting } from '../formats/ranked-save';
import { askServer } from '../platform/server';

/** After a longer break, a ranked game goes on as an ordinary one. */
const LONGEST_BREAK_MS = 15 * 60_000;

export async function beginSitting<Step>(choice: RankedChoice): Promise<Sitting<Step>> {
  return { ticket: await askServer(ticketSchema, 'tickets', choice), log: [], movedAt: Date.now() };
}

export function logged<Step>(
  sitting: Sitting<Step> | null,
  movedAt: number,
  write: (log: Step[]) => Step[],
): Sitting<Step> | null {
  if (!sitting || movedAt - sitting.movedAt > LONGEST_BREAK_MS) return null;
  return { ...sitting, log: write(sitting.log), movedAt };
}
