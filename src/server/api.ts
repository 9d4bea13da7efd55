import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import * as v from 'valibot';
import { isListKnown } from '../engine/ranked/list-length';
import {
  boardQuerySchema,
  choiceSchema,
  submissionSchema,
  type ApiRefusal,
} from '../protocol/ranked-api';
import { level, parseJson } from '../protocol/schemas';
import type { ServerInfo } from '../protocol/server-api';
import { Health } from './health';
import { Limiter } from './limiter';
import type { Limits } from './limits';
import { startOf } from './scores/periods';
import { judge } from './scores/referee';
import { issueTicket } from './scores/tickets';
import type { Site } from './site';
import type { Store } from './store';
import type { WordSource } from './words-proxy';

type Env = { Bindings: HttpBindings };

interface Parts {
  site: Site;
  /** Undefined on a machine with no SQLite. */
  store: Store | undefined;
  limits: Limits;
  words: WordSource | undefined;
  classAddress: () => string | null;
  now: () => number;
}

/** Any other refusal is of a request that was understood, and is a 422. */
const STATUSES: Partial<Record<ApiRefusal, ContentfulStatusCode>> = {
  'bad-request': 400,
  'not-found': 404,
  'too-large': 413,
  'too-many-requests': 429,
  'server-error': 500,
};

/** The routes under `/api`. */
export function api({ site, store, limits, words, classAddress, now }: Parts): Hono<Env> {
  const requests = new Limiter(limits.requests);
  const submitted = new Limiter(limits.submittedBytes);
  const health = store && new Health(store.check, now);

  return new Hono<Env>()
    .use(async (c, next) => {
      c.header('cache-control', 'no-store');
      return requests.take(addressOf(c)) ? next() : refuse(c, 'too-many-requests');
    })
    .use(bodyLimit({ maxSize: limits.bodyBytes, onError: (c) => refuse(c, 'too-large') }))
    .get('/health', (c) => (health?.isOk() ? c.json({ ok: true }) : refuse(c, 'server-error')))
    .get('/info', (c) => c.json<ServerInfo>({ address: classAddress(), words: Boolean(words) }))
    .get('/word', async (c) => {
      const wanted = v.parse(level, c.req.query('level'));
      const entry = await words?.(wanted);
      return entry ? c.json(entry) : c.body(null, 204);
    })
    .post('/tickets', async (c) => {
      if (!store) return refuse(c, 'server-error');
      const choice = v.parse(choiceSchema, parseJson(await c.req.text()));
      const playable = choice.game === 'wake-up' || isListKnown(site.wordList(choice), choice);
      return playable ? c.json(issueTicket(choice, store.secret, now())) : refuse(c, 'no-words');
    })
    .post('/scores', async (c) => {
      if (!store) return refuse(c, 'server-error');
      const body = await c.req.text();
      if (!submitted.take(addressOf(c), body.length)) return refuse(c, 'too-many-requests');
      const submission = v.parse(submissionSchema, parseJson(body), { abortEarly: true });
      const verdict = judge(submission, site, store, now());
      return typeof verdict === 'string' ? refuse(c, verdict) : c.json(verdict);
    })
    .get('/scores', (c) => {
      if (!store) return refuse(c, 'server-error');
      const { board, period } = v.parse(boardQuerySchema, c.req.query());
      return c.json(store.top(board, startOf(period, now())));
    })
    .all('*', (c) => refuse(c, 'not-found'))
    .onError((error, c) => {
      if (v.isValiError(error)) return refuse(c, 'bad-request');
      // A phone that drops off in the middle of sending is nobody's fault.
      if (!c.env.incoming.readableAborted) {
        console.error(error);
        health?.doubt();
      }
      return refuse(c, 'server-error');
    });
}

function refuse(c: Context, reason: ApiRefusal): Response {
  return c.json({ reason }, STATUSES[reason] ?? 422);
}

/** Headers that name another address are not believed, since anyone can send them. */
function addressOf(c: Context<Env>): string {
  return c.env.incoming.socket.remoteAddress ?? '';
}
