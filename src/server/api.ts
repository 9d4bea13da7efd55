import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { level } from '../protocol/schemas';
import type { ServerInfo } from '../protocol/server-api';
import { boxRoutes } from './boxes/routes';
import { Health } from './health';
import type { Limiters } from './limiter';
import type { Limits } from './limits';
import { log } from './log';
import { Refusal, refuse, type ApiEnv } from './refusal';
import { scoreRoutes } from './scores/routes';
import type { Site } from './site';
import type { Store } from './store';
import type { WordSource } from './words-proxy';

interface Parts {
  site: Site;
  /** Undefined on a machine with no SQLite. */
  store: Store | undefined;
  limits: Limits;
  limiters: Limiters;
  words: WordSource | undefined;
  classAddress: () => string | null;
  now: () => number;
}

/** The routes under `/api`. */
export function api(parts: Parts): Hono<ApiEnv> {
  const { store, limits, limiters, words, classAddress, now } = parts;
  const health = store && new Health(store.db, now);

  const app = new Hono<ApiEnv>()
    .use(async (c, next) => {
      c.header('cache-control', 'no-store');
      c.set('address', c.env.incoming.socket.remoteAddress ?? '');
      return (await limiters.requests.take(c.var.address)) ? next() : refuse('too-many-requests');
    })
    .use(bodyLimit({ maxSize: limits.bodyBytes, onError: () => refuse('too-large') }))
    .get('/health', async (c) =>
      (await health?.isOk()) ? c.json({ ok: true }) : refuse('server-error'),
    )
    .get('/info', (c) => c.json<ServerInfo>({ address: classAddress(), words: Boolean(words) }))
    .get('/word', async (c) => {
      const wanted = v.parse(level, c.req.query('level'));
      const entry = await words?.(wanted);
      return entry ? c.json(entry) : c.body(null, 204);
    });

  if (store) {
    app.route('/', scoreRoutes({ ...parts, store }));
    app.route('/boxes', boxRoutes({ ...parts, boxes: store.boxes }));
  } else {
    app.all('/:needsStore{(?:tickets|scores|boxes).*}', () => refuse('server-error'));
  }

  return app
    .all('*', () => refuse('not-found'))
    .onError((error, c) => {
      if (error instanceof Refusal) return c.json({ reason: error.reason }, error.status);
      if (v.isValiError(error)) return c.json({ reason: 'bad-request' }, 400);
      // A phone that drops off in the middle of sending is nobody's fault.
      if (!c.env.incoming.readableAborted) {
        log.error({ err: error }, 'A request failed');
        health?.doubt();
      }
      return c.json({ reason: 'server-error' }, 500);
    });
}
