import { Hono } from 'hono';
import * as v from 'valibot';
import { CHECKS } from '@/engine/ranked/checks';
import { boardQuerySchema } from '@/protocol/board-api';
import { submissionSchema, choiceSchema } from '@/protocol/ranked-api';
import { parseJson } from '@/protocol/schemas';
import type { Limiters } from '../access/limiter';
import type { Staff } from '../access/staff';
import { refuse, type ApiEnv } from '../http/refusal';
import type { Site } from '../http/site';
import type { Store } from '../storage/store';
import { startOf } from './periods';
import { submitScore } from './submit-score';
import { issueTicket } from './tickets';

interface Parts {
  site: Site;
  store: Store;
  limiters: Limiters;
  staff: Staff;
  now: () => number;
}

/** The routes of ranked games. */
export function scoreRoutes({ site, store, limiters, staff, now }: Parts): Hono<ApiEnv> {
  return new Hono<ApiEnv>()
    .post('/tickets', async (c) => {
      const choice = v.parse(choiceSchema, parseJson(await c.req.text()));
      const refusal = CHECKS[choice.game].refusalOf?.(choice, site);
      return refusal ? refuse(refusal) : c.json(issueTicket(choice, store.secret, now()));
    })
    .post('/scores', async (c) => {
      const body = await c.req.text();
      const allowed = await limiters.submittedBytes.take(c.var.client, body.length);
      if (!allowed) refuse('too-many-requests');
      const submission = v.parse(submissionSchema, parseJson(body), { abortEarly: true });
      const verdict = await submitScore(submission, site, store, now());
      return typeof verdict === 'string' ? refuse(verdict) : c.json(verdict);
    })
    .get('/scores', async (c) => {
      const { board, period } = v.parse(boardQuerySchema, c.req.query());
      return c.json(await store.scores.top(board, startOf(period, now())));
    })
    .delete('/scores/:id', async (c) => {
      if (!staff.knows(c.req.header('cookie'))) refuse('staff-only');
      await store.scores.remove(c.req.param('id'));
      return c.body(null, 204);
    });
}
