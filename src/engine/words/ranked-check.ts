import * as v from 'valibot';
import { replay } from '../game';
import type { WordLanguage } from '../languages';
import type { Seed } from '../random';
import { inOrder, type GameCheck, type Replayed, type ReplayFault } from '../ranked/ranked-game';
import { isWithinRate, type Rate } from '../rate';
import type { WordEntry } from '../rounds/hints';
import { dealtAs } from '../rounds/turn';
import { isListKnown, rankedList } from './list-length';
import { rankedEntry, wordsLogSchema, type WordLog, type WordsChoice } from './ranked';
import { wordsRun, type RunAction } from './run';

/** Allows for a hand rolled along the keys, or a long word typed straight out. */
const HUMAN_GUESSES: Rate = { burst: 20, perSecond: 8 };

export const wordsCheck: GameCheck<WordsChoice> = {
  refusalOf({ listLength, ...list }, lists) {
    if (listLength === undefined) return 'bad-request';
    return isListKnown(lists.wordList(list), { ...list, listLength }) ? null : 'no-words';
  },
  replay: (ticket, log, lists) =>
    v.is(wordsLogSchema, log)
      ? replayWords(ticket, rankedList(lists.wordList(ticket), ticket), log)
      : 'bad-log',
};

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
  if (!isWithinRate(HUMAN_GUESSES, guessedAt)) return 'too-fast';
  return score > 0 ? { points: score, tiebreak: 0, playMs } : 'no-score';
}
