import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import * as v from 'valibot';
import { MAX_CHANGE_LENGTH } from '@/protocol/copies';
import { level } from '@/protocol/schemas';
import type { ServerInfo } from '@/protocol/server-api';
import { boxRoutes } from '../boxes/routes';
import { copyRoutes } from '../copies/routes';
import { log } from '../log';
import { scoreRoutes } from '../scores/routes';
import type { Services } from '../services';
import type { Store } from '../storage/store';
import { Health } from './health';
import { metrics } from './metrics';
import { refuse } from './refusal';
import { charge, type ApiEnv } from './requests';
import { wordsProxy, type WordsService } from './words-proxy';

/** The routes under `/api`. There is no store on a machine with no SQLite. */
export function api(
  services: Services,
  store: Store | undefined,
  wordsService: WordsService | undefined,
  whereToJoin: () => Pick<ServerInfo, 'address' | 'public'>,
): Hono<ApiEnv> {
  const { limits, limiters, rooms, staff, clientOf, now } = services;
  const health = store && new Health(store.db, now);
  const words =
    store && wordsService && wordsProxy(wordsService, store.db, limits.wordCallsPerDay, now);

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
      await charge(c, limiters.requests);
      await next();
    })
    .use((c, next) => {
      const maxSize =
        limits.bodyBytes + (c.req.path.startsWith('/api/copies/') ? MAX_CHANGE_LENGTH : 0);
      return bodyLimit({ maxSize, onError: () => refuse('too-large') })(c, next);
    })
    .get('/health', async (c) =>
      rooms.isUp && (await health?.isOk()) ? c.json({ ok: true }) : refuse('server-error'),
    )
    .get('/info', (c) =>
      c.json<ServerInfo>({
        ...whereToJoin(),
        words: !!words,
        staff: staff.hasPasscode || undefined,
      }),
    )
    .route('/staff', staff.routes(limiters.wrongPasscodes))
    .get('/word', async (c) => {
      const wanted = v.parse(level, c.req.query('level'));
      const entry =
        words && (await limiters.onlineWords.take(c.var.client)) && (await words(wanted));
      return entry ? c.json(entry) : c.body(null, 204);
    });

  if (store) {
    app.route('/', scoreRoutes(store.scores, services));
    app.route('/boxes', boxRoutes(store.boxes, services));
    app.route('/copies', copyRoutes(store.copies, services));
  } else {
    app.all('/:needsStore{(?:tickets|scores|boxes|copies).*}', () => refuse('server-error'));
  }

  return app
    .all('*', () => refuse('not-found'))
    .onError((error, c) => {
      if (error instanceof HTTPException) return c.json({ reason: error.message }, error.status);
      if (v.isValiError(error)) return c.json({ reason: 'bad-request' }, 400);
      // A phone that drops off in the middle of sending is nobody's fault.
      if (!c.env.incoming.readableAborted) {
        log.error({ err: error, route: routePath(c) }, 'A request failed');
        health?.doubt();
      }
      return c.json({ reason: 'server-error' }, 500);
    });
}
