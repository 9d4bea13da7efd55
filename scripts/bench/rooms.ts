import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { launch } from '../launch';
import { CLASS_SIZE, seatClass, type Classroom } from './rooms-class';

const FOLDER = '.cache/bench-rooms';
const TARGET = { p99Ms: 100, peakMb: 400 };
/** The first is the load that must be carried. The rest look for the limit. */
const ROOMS = [50, 100, 150, 200, 250, 300, 400, 500];

interface Measured {
  p99Ms: number;
  lost: number;
  peakMb: number;
}

/** Bundled like the command, so that no TypeScript loader is in the measure. */
async function buildServer(): Promise<void> {
  rmSync(FOLDER, { recursive: true, force: true });
  await build({
    configFile: 'vite.server.config.ts',
    logLevel: 'warn',
    build: { ssr: 'scripts/bench/rooms-server.ts', outDir: FOLDER },
  });
  cpSync('public/word-lists', `${FOLDER}/site/word-lists`, { recursive: true });
  writeFileSync(`${FOLDER}/site/404.html`, '<script src="/assets/none.js"></script>');
}

async function play(url: string, rooms: number, seconds: number): Promise<number[]> {
  const classes: Classroom[] = [];
  try {
    while (classes.length < rooms) classes.push(await seatClass(url));
    return (await Promise.all(classes.map((it) => it.play(seconds)))).flat();
  } finally {
    for (const { dismiss } of classes) dismiss();
  }
}

async function measure(rooms: number, seconds: number): Promise<Measured> {
  const args = ['rooms-server.js', 'site', 'data'].map((name) => `${FOLDER}/${name}`);
  const server = await launch(process.execPath, args);
  const waits = await play(server.url, rooms, seconds).finally(server.stop);
  const peakMb = Number((await server.stop()).lines.at(-1));

  const sorted = Float64Array.from(waits).sort();
  const within = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? NaN;
  const lost = waits.filter((wait) => wait === Infinity).length;
  console.log(
    `${rooms * CLASS_SIZE} players in ${rooms} rooms, ${waits.length} guesses: ` +
      `median ${within(0.5).toFixed(1)} ms, p99 ${within(0.99).toFixed(1)} ms, ` +
      `${lost} lost, peak memory ${peakMb.toFixed(0)} MB`,
  );
  return { p99Ms: within(0.99), lost, peakMb };
}

/** The players all run in this process, so the limit found is that of the pair on this machine. */
export async function benchRooms(steps = ROOMS, seconds = 30): Promise<void> {
  await buildServer();
  let carried = 0;
  for (const rooms of steps) {
    const { p99Ms, lost, peakMb } = await measure(rooms, seconds);
    const keptUp = p99Ms <= TARGET.p99Ms && lost === 0;
    if (carried === 0 && !(keptUp && peakMb < TARGET.peakMb)) {
      console.log(`MISSED: p99 within ${TARGET.p99Ms} ms, none lost, under ${TARGET.peakMb} MB.`);
      process.exitCode = 1;
      return;
    }
    const players = rooms * CLASS_SIZE;
    if (!keptUp)
      return console.log(`One process tops out between ${carried} and ${players} players.`);
    carried = players;
  }
  console.log(`One process carries ${carried} players, which is the most that was tried.`);
}
