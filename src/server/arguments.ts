import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ALL_INTERFACES, LOOPBACK } from './addresses';
import { messageOf, OperatorError } from './operator-error';

const DEFAULT_PORT = '4747';

export const HELP = `Usage:
  neon-recess [--port N] [--host [H]] [--data DIR]   Serve the games, rooms and shared leaderboard
  neon-recess scores [--data DIR]                    List that leaderboard's entries, oldest first
  neon-recess remove ID [--data DIR]                 Take one off it, even while the server runs

Options:
  --port N       The port (default: ${DEFAULT_PORT})
  --host [H]     Let other devices in, through address H or else through all (default: none)
  --data DIR     Where the leaderboard is kept (default: ${defaultDataFolder()})
  -h, --help     Show this help
  -v, --version  Show the version

With WORDSAPI_KEY set, English dictionary words also come from WordsAPI.`;

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'serve'; port: number; host: string; data: string }
  | { name: 'scores'; data: string }
  | { name: 'remove'; id: string; data: string };

export function parseCommand(args: string[]): Command {
  try {
    return parse(args.map((arg, index) => withHostValue(arg, args[index + 1])));
  } catch (error) {
    const [problem] = messageOf(error).split(/\.\s/);
    throw new OperatorError(`${problem}. See neon-recess --help.`);
  }
}

/** `parseArgs` has no flag whose value is optional. */
function withHostValue(arg: string, next = '-'): string {
  return arg === '--host' && next.startsWith('-') ? `--host=${ALL_INTERFACES}` : arg;
}

function parse(args: string[]): Command {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      host: { type: 'string', default: LOOPBACK },
      data: { type: 'string', default: defaultDataFolder() },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.help) return { name: 'help' };
  if (values.version) return { name: 'version' };
  // An empty host would mean every interface, and an unset shell variable must not open the door.
  if (!values.host || !values.data) throw new Error('--host and --data cannot be empty');
  const port = /^\d+$/.test(values.port) ? Number(values.port) : Infinity;
  if (port > 65_535) throw new Error('--port takes a number from 0 to 65535');

  const data = resolve(values.data);
  const [name, id, ...extra] = positionals;
  if (name === undefined) return { name: 'serve', port, host: values.host, data };
  if (name === 'scores' && id === undefined) return { name, data };
  if (name === 'remove' && id !== undefined && extra.length === 0) return { name, id, data };
  throw new Error(`Cannot make sense of '${positionals.join(' ')}'`);
}

function defaultDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  const usual = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  return join(XDG_DATA_HOME || LOCALAPPDATA || join(homedir(), usual), 'neon-recess');
}
