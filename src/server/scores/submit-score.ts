import { CHECKS } from '@/engine/ranked/checks';
import { boardOf } from '@/engine/ranked/ticket';
import type { ScoreEntry } from '@/engine/ranking';
import type { ApiRefusal, Submission } from '@/protocol/ranked-api';
import type { Site } from '../http/site';
import { isRudeName } from '../rude-names';
import type { Store } from '../storage/store';
import { readTicket } from './tickets';

/** Long enough for a submission to wait out a holiday. */
const TICKET_LIFE_MS = 30 * 24 * 3_600_000;
/** The player's clock and ours do not run at quite the same speed. */
const CLOCK_SLACK_MS = 2000;

/** Enters a game on its board, once. Only acceptance uses up the ticket. */
export async function submitScore(
  { ticket, name, log }: Submission,
  site: Site,
  store: Store,
  now: number,
): Promise<ScoreEntry | ApiRefusal> {
  const contents = readTicket(ticket, store.secret);
  if (!contents) return 'bad-ticket';
  // The first acknowledgement may have been lost, so a repeat gets it again.
  const accepted = await store.scores.entryOf(contents.serial);
  if (accepted) return accepted;
  const realMs = now - contents.issuedAt;
  if (realMs > TICKET_LIFE_MS) return 'bad-ticket';
  if (isRudeName(name)) return 'rude-name';

  const { choice, seed } = contents;
  const result = CHECKS[choice.game].replay({ ...choice, seed }, log, site);
  if (typeof result === 'string') return result;
  const { points, tiebreak, playMs } = result;
  if (playMs > realMs + CLOCK_SLACK_MS) return 'too-fast';
  return store.scores.add(contents.serial, {
    board: boardOf(choice),
    name,
    points,
    tiebreak,
    at: now,
  });
}
