/** How well answer cards are read in made-up classrooms. The reader was tuned on seeds from 900,000. */
import { FRAME_MS } from '../../../src/shared/answer-cards/agreement';
import type { Rig } from '../phone';
import { median, report } from '../report';
import { readClasses, type Outcome, type Scene } from './classroom';
import { printed } from './printed';

/** Of 30, which makes 10,020 cards. */
const CLASSES = 334;
const WITHIN_MS = 2000;

const RANGES = [
  { perSheet: 1, lines: 720, distances: [7, 8, 10] },
  { perSheet: 1, lines: 1080, distances: [10, 12, 14] },
  { perSheet: 2, lines: 720, distances: [3, 4, 5] },
  { perSheet: 2, lines: 1080, distances: [4, 6, 8] },
] as const;

const percentRead = ({ readAfter, inPlainSight }: Outcome, frames = Infinity): number =>
  (100 * readAfter.filter((after) => after <= frames).length) / inPlainSight;

/** How many frames this machine reads in the time. */
function framesInTime(scene: Scene): number {
  const cpuMs = median(readClasses(scene, 5, 4).cpuMs);
  return Math.floor(WITHIN_MS / Math.max(FRAME_MS, cpuMs));
}

export async function benchCards(rig: Rig): Promise<void> {
  const scene = { seed: 1, ...(await printed(rig)) };
  const frames = framesInTime(scene);
  const classes = readClasses(scene, CLASSES, frames);
  report('Cards: CPU for a 720p frame', median(classes.cpuMs), 'ms');
  report('Cards: frames in two seconds', frames, '');
  report(`Cards: in plain sight, of ${CLASSES * 30}`, classes.inPlainSight, '');
  report('Cards: of those, not read', classes.inPlainSight - classes.readAfter.length, '');
  report('Cards: of those, read rightly', percentRead(classes), '%', { atLeast: 99.8 });
  report('Cards: of those, read in four frames', percentRead(classes, 4), '%');
  report('Cards: answers, partly hidden cards’ too', classes.answers, '');
  report('Cards: to the wrong pupil or answer', classes.wrong, '', { atMost: 0 });

  for (const fault of ['half-way', 'half-hidden', 'mirrored'] as const) {
    const { answers } = readClasses({ ...scene, seed: 1000, fault }, 10, frames);
    report(`Cards: answers from 300 that are ${fault}`, answers, '', { atMost: 0 });
  }
  const posters = readClasses({ ...scene, seed: 2000, pupils: 0, posters: 30 }, 10, frames);
  report('Cards: from 300 chessboards, QR codes and texts', posters.answers, '', { atMost: 0 });
}

/** Ten classes that stand all at one distance. */
export async function benchCardRanges(rig: Rig): Promise<void> {
  const pictures = await printed(rig);
  for (const { distances, ...camera } of RANGES) {
    const scene = { seed: 3000, ...pictures, ...camera };
    const frames = framesInTime(scene);
    for (const metres of distances) {
      const far = readClasses({ ...scene, metres: [metres, metres] }, 10, frames, {
        untilRead: true,
      });
      const name = `${camera.perSheet} to a sheet, ${camera.lines}p, ${metres} m`;
      report(`${name}: read, of ${far.inPlainSight}`, percentRead(far), '%');
      report(`${name}: wrong`, far.wrong, '', { atMost: 0 });
    }
  }
}
