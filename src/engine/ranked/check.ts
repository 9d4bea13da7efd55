import { replay, type Game } from '../game';
import type { WordLanguage } from '../languages';
import type { Seed } from '../random';
import type { Score } from '../ranking';
import { keepsTo, type Rate } from '../rate';
import type { WordEntry } from '../rounds/hints';
import { dealtAs } from '../rounds/turn';
import type { LessonAction } from '../wake-up/lesson';
import { lessonGame } from '../wake-up/lesson-view';
import { isSecondTerm, type AnyLevelId } from '../wake-up/level-ids';
import { termGame } from '../wake-up/second-term/lesson-view';
import { asMove } from '../wake-up/second-term/log';
import { wordsRun, type RunAction } from '../words/run';
import { rankedEntry, type Tap, type WordLog } from './ticket';

/** Room for ten fingers at once, and for twice the pace of a very fast player. */
const HUMAN_TAPS: Rate = { burst: 40, perSecond: 30 };
/** Room for a hand rolled along the keys, or a long word typed straight out. */
const HUMAN_GUESSES: Rate = { burst: 20, perSecond: 8 };
/** Even an endless lesson ends once nobody taps. */
const THE_END = { type: 'tick', at: Infinity } as const;

export type Replayed = Pick<Score, 'points' | 'tiebreak'> & { playMs: number };
export type ReplayFault = 'bad-log' | 'too-fast' | 'no-score';

/** Every word must have ended, and all but the last must have been won. */
export function replayWords(
  { language, seed }: { language: WordLanguage; seed: Seed },
  entries: readonly WordEntry[],
  log: readonly WordLog[],
): Replayed | ReplayFault {
  const words = log.flatMap((_, index) => rankedEntry(entries, seed, index) ?? []);
  const [first, ...rest] = words.map(({ word }) => ({
    ...dealtAs('dictionary', { word, hint: null, language }),
    timed: true,
  }));
  if (!first) return log.length === 0 ? 'no-score' : 'bad-log';
  const actions: RunAction[] = [];
  const guessedAt: number[] = [];
  let playMs = 0;
  for (const [index, { guesses, endedAtMs }] of log.entries()) {
    if (!inOrder([...guesses.map(([, at]) => at), endedAtMs])) return 'bad-log';
    for (const [letter, at] of guesses) {
      actions.push({ type: 'guess', letter, at });
      guessedAt.push(playMs + at);
    }
    actions.push({ type: 'tick', at: endedAtMs });
    const dealt = rest[index];
    if (dealt) actions.push({ type: 'next', dealt });
    playMs += endedAtMs;
  }
  const run = replay(wordsRun, { id: '', toBeat: 0, dealt: first }, actions);
  const { phase, score } = wordsRun.view(run);
  if (phase === 'guessing' || run.banked.solved < rest.length) return 'bad-log';
  if (!keepsTo(HUMAN_GUESSES, guessedAt)) return 'too-fast';
  return score > 0 ? { points: score, tiebreak: 0, playMs } : 'no-score';
}

export function replayWakeUp(
  { levelId, seed }: { levelId: AnyLevelId; seed: Seed },
  log: readonly Tap[],
): Replayed | ReplayFault {
  const times = log.map(([, at]) => at);
  if (!inOrder(times)) return 'bad-log';
  if (!keepsTo(HUMAN_TAPS, times)) return 'too-fast';
  if (!isSecondTerm(levelId)) {
    const taps = log.map(([seat, at]): LessonAction => ({ type: 'tap', seat, at }));
    return replayLesson(lessonGame, { levelId, seed, relaxed: false }, [...taps, THE_END]);
  }
  const moves = log.flatMap((tap) => asMove(tap) ?? []);
  if (moves.length < log.length) return 'bad-log';
  return replayLesson(termGame, { levelId, seed, relaxed: false }, [...moves, THE_END]);
}

function replayLesson<Setup, State extends { elapsedMs: number }, Action>(
  game: Game<Setup, State, Action, { score: Score | null }>,
  setup: Setup,
  actions: NoInfer<Action>[],
): Replayed | ReplayFault {
  const ended = replay(game, setup, actions);
  const { points = 0, tiebreak = 0 } = game.view(ended).score ?? {};
  return points > 0 ? { points, tiebreak, playMs: ended.elapsedMs } : 'no-score';
}

function inOrder(times: readonly number[]): boolean {
  return times.every((at, index) => at >= (times[index - 1] ?? 0));
}
