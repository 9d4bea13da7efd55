import * as hangman from './hangman';
import type { WordEntry } from './hints';
import type { Language } from './languages';
import type { Seed } from './random';
import { rankedEntry, type Tap, type WordLog } from './ranked';
import type { Score } from './ranking';
import { keepsTo, type Rate } from './rate';
import { reduceLesson, startLesson } from './wake-up';
import type { WakeUpLevelId } from './wake-up-levels';
import { resultOf } from './wake-up-view';
import { MISSES_ALLOWED, WORD_TIME_MS } from './words-run';

/** Room for ten fingers at once, and for twice the pace of a very fast player. */
const HUMAN_TAPS: Rate = { burst: 40, perSecond: 30 };
/** Room for a hand rolled along the keys, or a long word typed straight out. */
const HUMAN_GUESSES: Rate = { burst: 20, perSecond: 8 };

export type Replayed = Pick<Score, 'points' | 'tiebreak'> & { playMs: number };
export type ReplayFault = 'bad-log' | 'too-fast' | 'no-score';

/** Every word must have ended, and all but the last must have been won. */
export function replayWords(
  { language, seed }: { language: Language; seed: Seed },
  entries: readonly WordEntry[],
  log: readonly WordLog[],
): Replayed | ReplayFault {
  const limits = { alphabet: language, missesAllowed: MISSES_ALLOWED, timeMs: WORD_TIME_MS };
  const guessedAt: number[] = [];
  let points = 0;
  let playMs = 0;
  for (const [index, { guesses, endedAtMs }] of log.entries()) {
    const entry = rankedEntry(entries, seed, index);
    const times = guesses.map(([, at]) => at);
    if (!entry || !inOrder([...times, endedAtMs])) return 'bad-log';
    const guessed = guesses.reduce(
      (round, [letter, at]) => hangman.reduce(round, { type: 'guess', letter, at }),
      hangman.start({ answer: entry.word, ...limits }),
    );
    const ended = hangman.view(hangman.reduce(guessed, { type: 'tick', at: endedAtMs }));
    if (!ended.outcome || (ended.outcome === 'lost' && index < log.length - 1)) return 'bad-log';
    guessedAt.push(...times.map((at) => playMs + at));
    points += ended.points;
    playMs += endedAtMs;
  }
  if (!keepsTo(HUMAN_GUESSES, guessedAt)) return 'too-fast';
  return points > 0 ? { points, tiebreak: 0, playMs } : 'no-score';
}

export function replayWakeUp(
  { levelId, seed }: { levelId: WakeUpLevelId; seed: Seed },
  log: readonly Tap[],
): Replayed | ReplayFault {
  const times = log.map(([, at]) => at);
  if (!inOrder(times)) return 'bad-log';
  if (!keepsTo(HUMAN_TAPS, times)) return 'too-fast';
  const tapped = log.reduce(
    (lesson, [seat, at]) => reduceLesson(lesson, { type: 'tap', seat, at }),
    startLesson({ levelId, seed, relaxed: false }),
  );
  // Even an endless lesson ends once nobody taps.
  const ended = reduceLesson(tapped, { type: 'tick', at: Infinity });
  const points = resultOf(ended);
  return points ? { points, tiebreak: ended.energySum, playMs: ended.elapsedMs } : 'no-score';
}

function inOrder(times: readonly number[]): boolean {
  return times.every((at, index) => at >= (times[index - 1] ?? 0));
}
