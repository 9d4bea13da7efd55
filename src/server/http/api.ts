import type { IncomingMessage } from 'node:http';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { routePath } from 'hono/route';
import * as v from 'valibot';
import { MAX_CHANGE_LENGTH } from '@/protocol/copies';
import { level } from '@/protocol/schemas';
import type { ServerInfo } from '@/protocol/server-api';
import type { Client } from '../access/clients';
import type { Limiters } from '../access/limiter';
import type { Limits } from '../access/limits';
import type { Staff } from '../access/staff';
import { boxRoutes } from '../boxes/routes';
import { copyRoutes } from '../copies/routes';
import { log } from '../log';
import type { Directory } from '../rooms/directory';
import { scoreRoutes } from '../scores/routes';
import type { Store } from '../storage/store';
import { Health } from './health';
import { metrics } from './metrics';
import { ApiRefusalError, refuse, type ApiEnv } from './refusal';
import type { Site } from './site';
import type { WordFetcher } from './words-proxy';

interface Parts {
  site: Site;
  /** Undefined on a machine with no SQLite. */
  store: Store | undefined;
  limits: Limits;
  limiters: Limiters;
  words: WordFetcher | undefined;
  rooms: Directory;
  staff: Staff;
  info: () => ServerInfo;
  clientOf: (request: IncomingMessage) => Client;
  now: () => number;
  stopping: AbortSignal;
}

/** The routes under `/api`. */
export function api(parts: Parts): Hono<ApiEnv> {
  const { store, limits, limiters, words, rooms, staff, info, clientOf, now } = parts;
  const health = store && new Health(store.db, now);

  const app = new Hono<ApiEnv>()
    .use(async (c, next) => {
      const end = metrics.apiSeconds.startTimer();
      await next();
      // The route's pattern, and not the path, which may hold a box's id or code.
      end({ route: routePath(c), status: c.res.status });
    })
    .use(async (c, next) => {
      c.header('cache-control', 'no-store');
      c.set('client', clientOf(c.env.incoming));
      return (await limiters.requests.take(c.var.client)) ? next() : refuse('too-many-requests');
    })
    .use((c, next) => {
      const maxSize =
        limits.bodyBytes + (c.req.path.startsWith('/api/copies/') ? MAX_CHANGE_LENGTH : 0);
      return bodyLimit({ maxSize, onError: () => refuse('too-large') })(c, next);
    })
    .get('/health', async (c) =>
      rooms.isUp && (await health?.isOk()) ? c.json({ ok: true }) : refuse('server-error'),
    )
    .get('/info', (c) => c.json(info()))
    .route('/staff', staff.routes(limiters.wrongPasscodes))
    .get('/word', async (c) => {
      const wanted = v.parse(level, c.req.query('level'));
      const entry =
        words && (await limiters.onlineWords.take(c.var.client)) && (await words(wanted));
      return entry ? c.json(entry) : c.body(null, 204);
    });

  if (store) {
    app.route('/', scoreRoutes({ ...parts, store }));
    app.route('/boxes', boxRoutes({ ...parts, boxes: store.boxes }));
    app.route('/copies', copyRoutes({ ...parts, copies: store.copies }));
  } else {
    app.all('/:needsStore{(?:tickets|scores|boxes|copies).*}', () => refuse('server-error'));
  }

  return app
    .all('*', () => refuse('not-found'))
    .onError((error, c) => {
      if (error instanceof ApiRefusalError) return c.json({ reason: error.reason }, error.status);
      if (v.isValiError(error)) return c.json({ reason: 'bad-request' }, 400);
      // A phone that drops off in the middle of sending is nobody's fault.
      if (!c.env.incoming.readableAborted) {
        log.error({ err: error, route: routePath(c) }, 'A request failed');
        health?.doubt();
      }
      return c.json({ reason: 'server-error' }, 500);
    });
}
