import { Hono } from 'hono';
import * as v from 'valibot';
import { CHECKS } from '@/engine/ranked/checks';
import { boardOf } from '@/engine/ranked/ticket';
import type { ScoreEntry } from '@/engine/ranking';
import { boardQuerySchema, type Period } from '@/protocol/board-api';
import { choiceSchema, submissionSchema, type Submission } from '@/protocol/ranked-api';
import { refuse } from '../http/refusal';
import { bodyOf, charge, type ApiEnv } from '../http/requests';
import { isRudeName } from '../rude-names';
import type { Services } from '../services';
import type { ScoreTable } from './score-table';
import { issueTicket, readTicket } from './tickets';

/** Long enough for a submission to wait out a holiday. */
const TICKET_LIFE_MS = 30 * 24 * 3_600_000;
/** The player's clock and ours do not run at quite the same speed. */
const CLOCK_SLACK_MS = 2000;

/** The routes of ranked games. */
export function scoreRoutes(scores: ScoreTable, services: Services): Hono<ApiEnv> {
  const { site, secret, limiters, staff, now } = services;

  /** Enters a game on its board, once. Only acceptance uses up the ticket. */
  async function submit({ ticket, name, log }: Submission, at: number): Promise<ScoreEntry> {
    const { serial, choice, seed, issuedAt } = readTicket(ticket, secret) ?? refuse('bad-ticket');
    // The first acknowledgement may have been lost, so a repeat gets it again.
    const accepted = await scores.entryOf(serial);
    if (accepted) return accepted;
    const realMs = at - issuedAt;
    if (realMs > TICKET_LIFE_MS) refuse('bad-ticket');
    if (isRudeName(name)) refuse('rude-name');

    const result = CHECKS[choice.game].replay({ ...choice, seed }, log, site);
    if (typeof result === 'string') refuse(result);
    const { points, tiebreak, playMs } = result;
    if (playMs > realMs + CLOCK_SLACK_MS) refuse('too-fast');
    return scores.add(serial, { board: boardOf(choice), name, points, tiebreak, at });
  }

  return new Hono<ApiEnv>()
    .post('/tickets', async (c) => {
      const choice = await bodyOf(c, choiceSchema);
      const refusal = CHECKS[choice.game].refusalOf?.(choice, site);
      return refusal ? refuse(refusal) : c.json(issueTicket(choice, secret, now()));
    })
    .post('/scores', async (c) => {
      await charge(c, limiters.submittedBytes, (await c.req.text()).length);
      return c.json(await submit(await bodyOf(c, submissionSchema), now()));
    })
    .get('/scores', async (c) => {
      const { board, period } = v.parse(boardQuerySchema, c.req.query());
      return c.json(await scores.top(board, startOf(period, now())));
    })
    .delete('/scores/:id', async (c) => {
      if (!staff.knows(c.req.header('cookie'))) refuse('staff-only');
      await scores.remove(c.req.param('id'));
      return c.body(null, 204);
    });
}

/** Days begin at midnight where the server is, which is where the school is. Weeks begin on Monday. */
function startOf(period: Period, now: number): number {
  if (period === 'all') return 0;
  const date = new Date(now);
  const daysBack = period === 'week' ? (date.getDay() + 6) % 7 : 0;
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() - daysBack).getTime();
}
