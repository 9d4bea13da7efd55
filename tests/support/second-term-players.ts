import { randomBelow } from '@/engine/random';
import { READY_MS, timeOf } from '@/engine/wake-up/lesson';
import { sleepinessOf } from '@/engine/wake-up/lesson-view';
import { FULL_CHARGE } from '@/engine/wake-up/second-term/lesson';
import { termGame } from '@/engine/wake-up/second-term/lesson-view';
import { PLANS } from '@/engine/wake-up/second-term/plans';
import { reachOf, TOOL_RULES } from '@/engine/wake-up/second-term/tools';
import { sleepiest } from './wake-up-player';

/**
 * Plays a lesson to its end. The player is shown the view at a steady rate and may make one press
 * each time. Taking up another tool is a press too, so its move comes a beat later.
 */
export function playTerm(levelId, player, { seed = 1, perSecond = 1.5, relaxed = false } = {}) {
  let lesson = termGame.start({ levelId, seed, relaxed });
  let held = 'nudge';
  let waiting = null;
  const moves = [];
  for (let beat = 0; ; beat++) {
    const at = READY_MS + Math.floor((beat * 1000) / perSecond);
    lesson = termGame.reduce(lesson, { type: 'tick', at });
    if (lesson.outcome) return { ...termGame.view(lesson), moves };
    const view = termGame.view(lesson);
    const move = waiting ?? player(view, beat + seed);
    waiting = move && move.tool !== held ? move : null;
    if (waiting) held = waiting.tool;
    if (!move || waiting) continue;
    const after = termGame.reduce(lesson, { type: 'use', ...move, at });
    if (after !== lesson) moves.push({ ...move, at });
    lesson = after;
  }
}

export const idler = () => null;
export const sweeper = ({ students }, beat) => ({ tool: 'nudge', seat: beat % students.length });
export const nudger = (view) => ({ tool: 'nudge', seat: sleepiest(view) });

/** The lesson as it can be pictured from the screen: with no seed, and so no fumes but those in sight. */
function pictured({ levelId, second, students, charge, noise, turnsAt, fumes }) {
  const start = termGame.start({ levelId, seed: 0, relaxed: false });
  const elapsedMs = timeOf(second, start.setup);
  return { ...start, elapsedMs, second, students, charge, noise, turnsAt, fumes };
}

function aSecondOn(lesson) {
  const at = timeOf(lesson.second + 1, lesson.setup);
  const next = termGame.reduce(lesson, { type: 'tick', at });
  return next.fumes && next.fumes !== lesson.fumes ? { ...next, fumes: null } : next;
}

const LOOK_AHEAD = 7;

/** How well things would go if left alone for a few seconds. */
function prospects(from) {
  let lesson = from;
  while (!lesson.outcome && lesson.second < from.second + LOOK_AHEAD) lesson = aSecondOn(lesson);
  let worth = lesson.points - from.points - from.noise * 0.3 - (from.turnsAt === null ? 0 : 150);
  for (const { energy } of lesson.students) {
    if (!lesson.outcome) worth += energy - Math.max(0, 50 - energy) * 0.5;
    else worth -= (energy < 50 ? 300 : 0) + Math.max(0, 58 - energy) * 8;
  }
  return worth;
}

/** Every different move, best first, by what it gains for each bolt. Cost is no object. */
function options(lesson, columns) {
  const rich = { ...lesson, charge: FULL_CHARGE };
  const unaided = prospects(rich);
  const room = { students: lesson.students, columns };
  return PLANS[lesson.setup.levelId].tools
    .flatMap((tool) => {
      const { cost } = TOOL_RULES[tool];
      return [...lesson.students.keys()]
        .filter((seat) => Math.min(...reachOf(tool, seat, room)) === seat)
        .map((seat) => {
          const after = termGame.reduce(rich, { type: 'use', tool, seat, at: rich.elapsedMs });
          return { tool, seat, cost, gain: (prospects(after) - unaided) / cost };
        });
    })
    .sort((a, b) => b.gain - a.gain);
}

/** Makes the move that gains most for each bolt, unless a better one is worth saving up for. */
export function planner(view) {
  const { bolts, charge, columns, second, turnsAt, levelId } = view;
  if (bolts === 0 || view.moment === 'watching') return null;
  const now = pictured(view);
  const all = options(now, columns);
  const best = all.find(({ cost }) => cost <= bolts);
  if (best.gain <= 0) return null;
  // How long it could wait with no bolt wasted, and still move before the teacher turns.
  const spare = Math.min(FULL_CHARGE - charge, (turnsAt ?? PLANS[levelId].seconds) - second - 3, 4);
  let later = now;
  for (let wait = 1; wait <= spare; wait++) {
    later = aSecondOn(later);
    if (later.charge % 2 === 1 && termGame.view(later).drumsIn !== 0) continue;
    const then = options(later, columns).find(({ cost }) => cost <= termGame.view(later).bolts);
    if (then.gain > best.gain * (1.1 + wait * 0.08)) return null;
  }
  return { tool: best.tool, seat: best.seat };
}

const MIDDLE_OF_LOOK = [85, 69, 54, 40, 22, 7];

/** Knows each student's look, which is spoken, and not the meter. */
export function listener(view) {
  const students = view.students.map((one) => ({
    ...one,
    energy: MIDDLE_OF_LOOK[sleepinessOf(one.energy)],
  }));
  return planner({ ...view, students });
}

/** Has the lesson's idea, and aims one move in four at any desk at all. */
export function learner(view, beat) {
  const move = planner(view);
  const [roll, next] = randomBelow(4, beat * 7919 + view.points);
  return move && roll === 0 ? { ...move, seat: randomBelow(view.students.length, next)[0] } : move;
}
