import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { classAddress, LOOPBACK, ownAddress } from './addresses';
import { api } from './api';
import { createLimiters } from './limiter';
import { LIMITS, type Limits } from './limits';
import { log } from './log';
import { messageOf, OperatorError } from './operator-error';
import { pages } from './pages';
import { serveRooms } from './rooms/sockets';
import { loadSite } from './site';
import { NoSqliteError } from './storage/sqlite';
import { openStore } from './store';
import { wordsProxy, type WordsService } from './words-proxy';

interface ServerOptions {
  /** The folder of the built site. */
  site: string;
  /** The folder of the database. */
  data: string;
  /** 0 takes any that is free. */
  port: number;
  host?: string;
  words?: WordsService;
  limits?: Partial<Limits>;
  /** The time of day, for tickets, boards and the daily cap. Rooms keep their own clock. */
  now?: () => number;
}

interface RunningServer {
  /** With no slash at its end. */
  url: string;
  classAddress: () => string | null;
  close: () => Promise<void>;
}

const SWEEP_MS = 10 * 60_000;

/** The pages carry the rest of their policy in a tag. Nothing here needs https, which schools lack. */
const SECURITY_HEADERS = new Map([
  ['content-security-policy', "frame-ancestors 'self'"],
  ['x-frame-options', 'SAMEORIGIN'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'no-referrer'],
  ['permissions-policy', 'camera=(self), microphone=(), geolocation=()'],
]);

/** Rejects with an `OperatorError` when the site, the data folder or the address will not do. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host = LOOPBACK, now = Date.now } = options;
  const limits = { ...LIMITS, ...options.limits };
  const limiters = createLimiters(limits);
  const site = loadSite(options.site);
  const store = await openStore(options).catch(doWithoutSqlite);
  const words =
    store && options.words && wordsProxy(options.words, store, limits.wordCallsPerDay, now);
  const forClass = (): string | null => classAddress(http.address() as AddressInfo);

  const app = new Hono()
    .route('/api', api({ site, store, limits, limiters, words, classAddress: forClass, now }))
    .route('/', pages(site));
  const respond = getRequestListener(app.fetch);
  const http: Server = createServer({ requestTimeout: 30_000 }, (request, response) => {
    response.setHeaders(SECURITY_HEADERS);
    void respond(request, response);
  });

  await once(http.listen(port, host), 'listening').catch(async (error: unknown) => {
    await store?.db.close();
    throw new OperatorError(
      messageOf(error).includes('EADDRINUSE')
        ? `Port ${port} is in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port} (${messageOf(error)}).`,
    );
  });
  const closeRooms = serveRooms(http, site, limits);
  const sweep = (): void =>
    void store?.boxes.sweep(now()).catch((err: unknown) => log.error({ err }, 'A sweep failed'));
  const sweeping = setInterval(sweep, SWEEP_MS);
  sweep();

  return {
    url: ownAddress(http.address() as AddressInfo),
    classAddress: forClass,
    async close() {
      clearInterval(sweeping);
      await closeRooms();
      await store?.db.close();
    },
  };
}

/** Any other failure stops the start, since the operator can put it right. */
function doWithoutSqlite(error: unknown): undefined {
  if (!(error instanceof NoSqliteError)) throw error;
  console.warn(
    `${error.message} Games and rooms work; ranked games, homework boxes and WORDSAPI_KEY do not.`,
  );
}
