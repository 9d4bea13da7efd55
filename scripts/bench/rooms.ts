import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, repeated, report } from './report';
import {
  answered,
  CLASS_SIZE,
  connect,
  everySecond,
  LETTERS,
  playClass,
  seatClass,
} from './rooms-class';
import { benchCluster } from './rooms-cluster';
import { buildServer, withProcess, type Measured } from './rooms-process';

const PLAYERS = 3000;
/** Also tried, to show where the limit lies on a machine that is too slow for the target. */
const FEWER_PLAYERS = 2100;
const SECONDS = { rooms: 30, echo: 10 };

/** The server's CPU from the host's press until every player has the answer. */
async function revealMs({ url, usage }: Measured, size: number): Promise<number> {
  const { host, players } = await seatClass(url, size);
  let number = 0;
  const costs = await repeated(async () => {
    await host.emitWithAck('host', { type: ++number === 1 ? 'start' : 'next' });
    const guesses = players.flatMap((player, seat) =>
      [...LETTERS.slice(seat % 9).slice(0, 3)].map((letter) =>
        player.emitWithAck('guess', { number, letter }),
      ),
    );
    await Promise.all(guesses);
    // Until the host's update for those has gone.
    await sleep(500);
    const shown = players.map((player) => new Promise((heard) => player.once('view', heard)));
    const before = await usage();
    await Promise.all([host.emitWithAck('host', { type: 'end-word' }), ...shown]);
    return (await usage()).cpuMs - before.cpuMs;
  }, 9);
  for (const client of [host, ...players]) client.close();
  return median(costs);
}

async function benchReveal(server: Measured): Promise<void> {
  // The largest first, so that the smallest is not the one that pays for compiling.
  const [most, many, few] = [
    await revealMs(server, 300),
    await revealMs(server, 100),
    await revealMs(server, 30),
  ];
  report('CPU to reveal a word to 30 players', few, 'ms');
  report('CPU to reveal a word to 100 players', many, 'ms', { atMost: 20 });
  report('CPU to reveal a word to 300 players', most, 'ms');
  report('The same, 100 over 30', many / few, 'times', { atMost: 4 });
}

async function echoMs({ url, usage }: Measured): Promise<number> {
  const clients = await repeated(async () => {
    const batch = Array.from({ length: CLASS_SIZE }, () => connect(url));
    await Promise.all(batch.map((it) => it.emitWithAck('guess', { number: 0, letter: 'E' })));
    return batch;
  }, PLAYERS / CLASS_SIZE);
  const before = await usage();
  await Promise.all(
    clients
      .flat()
      .map((it) =>
        everySecond(SECONDS.echo, () => it.emitWithAck('guess', { number: 1, letter: 'E' })),
      ),
  );
  return ((await usage()).cpuMs - before.cpuMs) / (PLAYERS * SECONDS.echo);
}

function nearlyAllWithin(waits: number[]): number {
  return Float64Array.from(waits).sort()[Math.ceil(waits.length * 0.99) - 1] ?? NaN;
}

async function benchLoad(
  { url, usage }: Measured,
  players: number,
  baseline: number,
): Promise<void> {
  const classes = await repeated(() => seatClass(url), players / CLASS_SIZE);
  const before = await usage();
  const played = await Promise.all(classes.map((it) => playClass(it, SECONDS.rooms)));
  const { cpuMs, peakMb } = await usage();

  const waits = played.flatMap(({ guesses }) => guesses);
  const nextWords = played.flatMap(({ words }) => words);
  report(`${players} players on SQLite: median answer`, median(waits), 'ms');
  report('  99% answered within', nearlyAllWithin(waits), 'ms', { atMost: 100 });
  report('  99% have the next word within', nearlyAllWithin(nextWords), 'ms');
  report('  guesses lost', waits.length - answered(waits), '', { atMost: 0 });
  report('  peak memory', peakMb, 'MB', { atMost: 400 });
  report('  CPU for a guess', (cpuMs - before.cpuMs) / answered(waits), 'ms', { baseline });
}

/** The players all run in this process, which shares the machine with the server. */
async function benchRooms(): Promise<void> {
  report('Load on the machine at the start', loadavg()[0] ?? NaN, '');
  await buildServer();
  await withProcess({}, benchReveal);
  const baseline = await withProcess('echo', echoMs);
  report('CPU for a bare socket.io echo', baseline, 'ms');
  for (const players of [FEWER_PLAYERS, PLAYERS])
    await withProcess({}, (server) => benchLoad(server, players, baseline));
  await benchCluster(baseline);
}

await benchRooms();
process.exit();
