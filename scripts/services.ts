/** The programs of a cluster, started on loopback for its tests and its benchmark. */
import { execFileSync, spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Service {
  url: string;
  pid: () => number | undefined;
  /** As in a crash. It can be started again, with its data. */
  stop: () => Promise<unknown>;
  start: () => Promise<void>;
  signal: (name: NodeJS.Signals) => void;
  /** Stops it, and deletes its data. */
  remove: () => Promise<void>;
}

interface Program {
  url: string;
  folder: string;
  command: string;
  args: string[];
  /** What it prints once it is serving. */
  ready: RegExp;
  stopSignal?: NodeJS.Signals;
  options?: SpawnOptions;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const newFolder = (): string => mkdtempSync(join(tmpdir(), 'neon-recess-service-'));

async function startService(program: Program): Promise<Service> {
  const { url, folder, command, args, ready, stopSignal = 'SIGKILL', options } = program;
  let child: ChildProcess;
  let exited: Promise<unknown>;

  function start(): Promise<void> {
    child = spawn(command, args, { cwd: folder, ...options });
    exited = new Promise((done) => child.on('close', done));
    return new Promise((done, fail) => {
      let said = '';
      const hear = (bytes: Buffer): unknown => ready.test((said += String(bytes))) && done();
      child.stdout?.on('data', hear);
      child.stderr?.on('data', hear);
      child.on('error', () => fail(new Error(`${command} is needed. Run .ci/install-services.`)));
      void exited.then(() => fail(new Error(`${command} ended:\n${said}`)));
    });
  }

  function stop(): Promise<unknown> {
    child.kill(stopSignal);
    return exited;
  }

  await start();
  return {
    url,
    start,
    stop,
    pid: () => child.pid,
    signal: (name) => void child.kill(name),
    remove: () => stop().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}

export async function startRedis(...more: string[]): Promise<Service> {
  const port = await freePort();
  return startService({
    url: `redis://127.0.0.1:${port}`,
    folder: newFolder(),
    command: process.env.REDIS_SERVER ?? 'redis-server',
    args: [
      ...`--port ${port} --bind 127.0.0.1 --appendonly yes --appendfsync always`.split(' '),
      ...more,
    ],
    ready: /Ready to accept/,
  });
}

/** Debian keeps these off the PATH. */
function postgresTool(name: string): string {
  const debian = '/usr/lib/postgresql';
  const version = existsSync(debian) && readdirSync(debian).sort().at(-1);
  return version ? join(debian, version, 'bin', name) : name;
}

export async function startPostgres(): Promise<Service> {
  const [port, folder] = [await freePort(), newFolder()];
  // It refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const init = '-D . -U test -A trust -E UTF8 --no-locale --no-sync'.split(' ');
  execFileSync(postgresTool('initdb'), init, { cwd: folder, ...user });
  return startService({
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    folder,
    command: postgresTool('postgres'),
    args: ['-D', folder, '-p', String(port), '-h', '127.0.0.1', '-k', ''],
    ready: /ready to accept connections/,
    // As abrupt as a kill, but its children go with it.
    stopSignal: 'SIGQUIT',
    options: user,
  });
}

/** With the very Caddyfile that the compose files use. */
export async function startCaddy(ports: number[]): Promise<Service> {
  const [url, folder] = [`http://127.0.0.1:${await freePort()}`, newFolder()];
  const env = {
    ...process.env,
    ...{ HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder },
    PUBLIC_URL: url,
    UPSTREAMS: ports.map((port) => `127.0.0.1:${port}`).join(' '),
    CADDY_OPTIONS: 'default_bind 127.0.0.1',
  };
  const args = ['run', '--config', resolve('deploy/Caddyfile')];
  return startService({
    url,
    folder,
    command: 'caddy',
    args,
    ready: /serving initial/,
    options: { env },
  });
}
