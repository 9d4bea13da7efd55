import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ALL_INTERFACES, LOOPBACK } from '../http/addresses';
import type { Endpoint } from '../http/listening';
import { messageOf, OperatorError } from '../operator-error';
import type { ServerOptions } from '../server';
import type { StorePlace } from '../storage/store';

const DEFAULT_PORT = '4747';

export const HELP = `Usage:
  neon-recess [options]             Serve the games, rooms, homework and shared leaderboard
  neon-recess scores                List that leaderboard's entries, oldest first
  neon-recess remove ID             Take one off it, even while the server runs
  neon-recess backup FILE           Copy the SQLite store to a new file, even while the server runs
  neon-recess copy --database URL   Copy the SQLite store into an empty PostgreSQL database

Options:
  --port N               The port (default: ${DEFAULT_PORT})
  --host [H]             Let other devices in, through address H or else through all (default: none)
  --data DIR             Where SQLite's files are kept (default: ${defaultDataFolder()})
  --public-url URL       The address to put in links and QR codes. It cannot have a sub-path
  --trust-proxy N        How many proxies stand in front and add to X-Forwarded-For (default: 0)
  --metrics [HOST:]PORT  Serve Prometheus metrics there (default: nowhere; HOST: ${LOOPBACK})
  --database URL         Keep scores, homework and copies in PostgreSQL: postgres://…
  --redis URL            With --database, share rooms between processes: redis://…
  -h, --help             Show this help
  -v, --version          Show the version

Each option has a variable, such as NEON_RECESS_PUBLIC_URL. The option wins.
Hosting a room, setting homework, collecting photos and starting a copy need STAFF_PASSCODE. If it
is not set, a server that others can reach makes one and prints it. STAFF_PASSCODE=off lets anyone.
With WORDSAPI_KEY set, English dictionary words also come from WordsAPI.`;

export type ServeSettings = Omit<ServerOptions, 'site'>;

export type Command =
  | { name: 'help' | 'version' }
  | ({ name: 'serve' } & ServeSettings)
  | ({ name: 'scores' } & StorePlace)
  | ({ name: 'remove'; id: string } & StorePlace)
  | { name: 'backup'; file: string; data: string }
  | { name: 'copy'; data: string; database: string };

export function parseCommand(args: string[], env: NodeJS.ProcessEnv = process.env): Command {
  try {
    return parse(
      args.map((arg, index) => withHostValue(arg, args[index + 1])),
      env,
    );
  } catch (error) {
    const [problem] = messageOf(error).split(/\.\s/);
    throw new OperatorError(`${problem}. See neon-recess --help.`);
  }
}

/** `parseArgs` has no flag whose value is optional. */
function withHostValue(arg: string, next = '-'): string {
  return arg === '--host' && next.startsWith('-') ? `--host=${ALL_INTERFACES}` : arg;
}

function parse(args: string[], env: NodeJS.ProcessEnv): Command {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...{ port: text, host: text, data: text, metrics: text, database: text, redis: text },
      'public-url': text,
      'trust-proxy': text,
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help) return { name: 'help' };
  if (values.version) return { name: 'version' };

  function setting(flag: Exclude<keyof typeof values, 'help' | 'version'>): string | undefined {
    // An empty host would mean every interface, and an unset shell variable must not expose the server.
    if (values[flag] === '') throw new Error(`--${flag} cannot be empty`);
    return (
      values[flag] ?? (env[`NEON_RECESS_${flag.toUpperCase().replace('-', '_')}`] || undefined)
    );
  }

  const data = resolve(setting('data') ?? defaultDataFolder());
  const [database, redis, publicUrl, metrics] = (
    ['database', 'redis', 'public-url', 'metrics'] as const
  ).map(setting);
  if (database) urlIn(database, '--database', 'postgres', 'postgresql');
  if (redis) urlIn(redis, '--redis', 'redis', 'rediss');
  if (redis && !database)
    throw new Error('--redis needs --database, so that processes share all else too');
  const settings: ServeSettings = {
    ...{ data, database, redis },
    port: numberIn(setting('port') ?? DEFAULT_PORT, '--port', 65_535),
    host: setting('host') ?? LOOPBACK,
    trustProxy: numberIn(setting('trust-proxy') ?? '0', '--trust-proxy', 10),
    publicUrl: publicUrl && originIn(publicUrl),
    metrics: metrics === undefined ? undefined : endpointIn(metrics),
    staffPasscode: env.STAFF_PASSCODE?.trim() || undefined,
  };

  const [name, operand] = positionals;
  const count = positionals.length;
  if (name === undefined) return { name: 'serve', ...settings };
  if (name === 'scores' && count === 1) return { name, data, database };
  if (name === 'remove' && operand && count === 2) return { name, id: operand, data, database };
  if (name === 'backup' && operand && count === 2) {
    if (database) throw new Error('backup is for SQLite: PostgreSQL has pg_dump');
    return { name, file: resolve(operand), data };
  }
  if (name === 'copy' && count === 1) {
    if (!database) throw new Error('copy needs --database');
    return { name, data, database };
  }
  throw new Error(`Cannot make sense of '${positionals.join(' ')}'`);
}

function numberIn(text: string, flag: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new Error(`${flag} takes a number from 0 to ${most}`);
}

/** The text is left out of the error, since it may hold a password. */
function urlIn(text: string, flag: string, ...schemes: string[]): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && schemes.includes(url.protocol.slice(0, -1))) return url;
  throw new Error(
    `${flag} takes a URL that begins ${schemes.map((it) => `${it}://`).join(' or ')}`,
  );
}

function originIn(text: string): string {
  const { origin, pathname } = urlIn(text, '--public-url', 'https', 'http');
  if (pathname === '/') return origin;
  throw new Error(
    `--public-url cannot have the sub-path ${pathname}: give the server a host name or a port of its own`,
  );
}

function endpointIn(text: string): Endpoint {
  const colon = text.lastIndexOf(':');
  const host = text.slice(0, Math.max(0, colon)).replace(/[[\]]/g, '') || LOOPBACK;
  return { host, port: numberIn(text.slice(colon + 1), '--metrics', 65_535) };
}

function defaultDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  const usual = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), usual), 'neon-recess');
}
