import { randomBelow } from '@/engine/random';
import { boltsOf, seatingOf } from '@/engine/wake-up/second-term/lesson';
import { afterMove } from '@/engine/wake-up/second-term/moves';
import { planOf } from '@/engine/wake-up/second-term/plans';
import { TOOL_RULES } from '@/engine/wake-up/second-term/tools';
import { answersIn, turnsOf } from '@/engine/wake-up/with-words/word-lesson';
import { wordLessonGame } from '@/engine/wake-up/with-words/word-lesson-view';
import { sleepiest } from './wake-up-player';

/** A way with the tools gives its next move, or null to go on. `roll(n)` is a number below n. */

export const nudger = (room) => ({ tool: 'nudge', seat: sleepiest(room) });

/** Spends at once. One tap in five is on any desk, and one move in four is with any tool. */
export const child = (room, roll) => ({
  tool: roll(4) === 0 ? ['nudge', 'plane', 'note'][roll(3)] : 'nudge',
  seat: roll(5) === 0 ? roll(room.students.length) : sleepiest(room),
});

export const tapper = (room, roll) => ({ tool: 'nudge', seat: roll(room.students.length) });

const movesIn = (room) =>
  planOf(room.setup).tools.flatMap((tool) => room.students.map((_, seat) => ({ tool, seat })));

function winningMoves(room) {
  const asleep = (seat) => room.students[seat].energy < 50;
  const first = [...room.students.keys()].find(asleep);
  if (first === undefined) return [];
  for (const move of movesIn(room)) {
    if (move.tool === 'nudge' ? move.seat !== first : !asleep(move.seat)) continue;
    const after = afterMove(room, move);
    const rest = after && winningMoves(after);
    if (rest) return [move, ...rest];
  }
  return null;
}

/**
 * Takes the most energy for each bolt, saving up for a tool that gives more, and keeps the snorer
 * awake. After the last answer it searches for moves that wake everyone.
 */
export function expert(room, _, isLast) {
  if (isLast) return winningMoves(room)?.[0] ?? null;
  const snorer = seatingOf(room).students.findIndex(({ trait }) => trait === 'snorer');
  if (room.students[snorer]?.energy < 58) return { tool: 'nudge', seat: snorer };
  const total = ({ students }) =>
    students.reduce((sum, { energy }) => sum + Math.sqrt(energy + 50), 0);
  const worth = (move) =>
    (total(afterMove({ ...room, charge: 10 }, move)) - total(room)) / TOOL_RULES[move.tool].cost;
  const moves = movesIn(room);
  const worths = moves.map(worth);
  return moves[worths.indexOf(Math.max(...worths))];
}

/**
 * Plays a lesson to its end. She `knows` that share of the answers, and guesses the rest. An answer
 * takes `seconds`, and each press after it `pressSeconds`.
 */
export function playWords(cards, { knows = 0, seconds, pressSeconds = 0, tools, seed, ...setup }) {
  let chance = seed * 7919;
  const roll = (bound) => ([, chance] = randomBelow(bound, chance))[0];
  let lesson = wordLessonGame.start({
    key: 'k',
    edition: 0,
    timed: true,
    relaxed: false,
    ...setup,
    cards,
    seed,
  });
  function act(action, after) {
    const before = lesson;
    lesson = wordLessonGame.reduce(lesson, { ...action, at: lesson.elapsedMs + after * 1000 });
    return lesson !== before;
  }
  while (!lesson.room.outcome) {
    const { options, answer } = lesson.question;
    const given = roll(100) < knows * 100 ? answer : options[roll(options.length)];
    act({ type: 'answer', given }, seconds);
    const isLast = answersIn(lesson).length === turnsOf(lesson);
    while (boltsOf(lesson.room) > 0) {
      const move = tools(lesson.room, roll, isLast);
      if (!move || !act({ type: 'use', ...move }, pressSeconds)) break;
    }
    act({ type: 'next' }, pressSeconds);
  }
  return lesson;
}
