import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createClient } from 'redis';
import { boxIdOf } from '@/protocol/boxes';
import { RedisLogs } from '@/server/rooms/logs/redis-logs';
import { openRedis } from '@/server/storage/redis';
import { startPostgres, startRedis, type Service } from '../services';
import { median, repeated, report } from './report';
import { answered, CLASS_SIZE, playClass, seatClass } from './rooms-class';
import { withProcess, type Measured } from './rooms-process';

const PLAYERS = 1500;
const SECONDS = 15;
const RESULTS = 400;
const BUSY = { rooms: 200, rounds: 150 };

/** Of a process and its children, living or not. Linux counts it in hundredths of a second. */
function cpuMsOf(pid: number | string | undefined): number {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const ticks = read('stat').split(') ')[1]?.split(' ').slice(11, 15) ?? [];
  const children = read(`task/${pid}/children`).match(/\d+/g) ?? [];
  return [...ticks.map((it) => Number(it) * 10), ...children.map(cpuMsOf)].reduce((a, b) => a + b);
}

async function bytesIn({ url }: Service): Promise<number> {
  const client = await createClient({ url }).connect();
  const info = await client.info('memory').finally(() => client.destroy());
  return Number(/used_memory:(\d+)/.exec(String(info))?.[1]);
}

async function benchMoves(
  server: Measured,
  redis: Service,
  postgres: Service,
  baseline: number,
): Promise<void> {
  const classes = await repeated(() => seatClass(server.url), PLAYERS / CLASS_SIZE);
  const used = async (): Promise<number[]> => [
    (await server.usage()).cpuMs,
    cpuMsOf(redis.pid()),
    cpuMsOf(postgres.pid()),
    await bytesIn(redis),
  ];
  const before = await used();
  const played = await Promise.all(classes.map((it) => playClass(it, SECONDS)));
  const waits = played.flatMap(({ guesses }) => guesses);
  const [own = 0, inRedis = 0, inPostgres = 0, bytes = 0] = (await used()).map(
    (after, index) => (after - (before[index] ?? 0)) / answered(waits),
  );
  report(`${PLAYERS} players on Redis: median answer`, median(waits), 'ms');
  report('  guesses lost', waits.length - answered(waits), '', { atMost: 0 });
  report('  CPU for a guess, in the server', own, 'ms', { baseline });
  report('  in Redis', inRedis, 'ms');
  report('  in PostgreSQL', inPostgres, 'ms');
  report('  memory for a guess, in Redis', bytes, 'bytes');
}

/** Near its limit Redis reads and syncs many moves at once, so each costs less than in a quiet hour. */
async function benchBusyRedis(service: Service): Promise<void> {
  const { redis, close } = await openRedis(service.url);
  try {
    const logs = new RedisLogs(redis);
    const codes = Array.from({ length: BUSY.rooms }, (_, index) => `BUSY${index}`);
    for (const code of codes) {
      await logs.create(code, '', { opener: '', ended: false, checkAt: 0 });
      await logs.follow(code, () => {});
    }
    const guess = JSON.stringify({ type: 'guess', id: 10, number: 10, letter: 'E' });
    const before = cpuMsOf(service.pid());
    await repeated(() => Promise.all(codes.map((code) => logs.append(code, guess))), BUSY.rounds);
    const cpuMs = (cpuMsOf(service.pid()) - before) / (BUSY.rooms * BUSY.rounds);
    report(`Redis’s CPU for a guess, ${BUSY.rooms} at a time`, cpuMs, 'ms');
  } finally {
    close();
  }
}

async function benchHomework({ url }: Measured, postgres: Service): Promise<void> {
  const token = randomBytes(16).toString('hex');
  async function send(method: string, path: string, body: object): Promise<void> {
    const init = {
      method,
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
    };
    const reply = await fetch(`${url}/api/boxes/${boxIdOf(token)}${path}`, init);
    const text = await reply.text();
    if (!reply.ok) throw new Error(text);
  }
  await send('PUT', '', { kind: 'homework', content: 'words' });
  const before = cpuMsOf(postgres.pid());
  await repeated(
    () => send('POST', '/messages', { sealed: randomBytes(3072).toString('base64') }),
    RESULTS,
  );
  report(
    'PostgreSQL’s CPU for a result of 4 KiB',
    (cpuMsOf(postgres.pid()) - before) / RESULTS,
    'ms',
  );
}

/** What each store does for a move. It needs Linux, and the programs that `test:cluster` does. */
export async function benchCluster(baseline: number): Promise<void> {
  const redis = await startRedis();
  let postgres: Service | undefined;
  try {
    const store = (postgres = await startPostgres());
    await withProcess({ redis: redis.url, database: store.url }, async (server) => {
      await benchHomework(server, store);
      await benchMoves(server, redis, store, baseline);
    });
    await benchBusyRedis(redis);
  } finally {
    await Promise.all([redis.remove(), postgres?.remove()]);
  }
}
