import { hangman } from '../rounds/hangman';
import { hintedWordOf, type HintedWord, type Turn, type WordSource } from '../rounds/turn';
import type { Card } from '../study/cards';

export interface SourceTally {
  source: WordSource;
  played: number;
  won: number;
}

export interface RunScore {
  id: string;
  score: number;
}

/** With what it takes to ask it again as it was asked. */
export interface MissedWord
  extends HintedWord, Pick<Card, 'nth' | 'wrong' | 'also' | 'picture' | 'image' | 'anyAccents'> {
  /** The pack whose schedule it belongs to. */
  packId?: string;
}

/** What is remembered of the words that a player has met. */
export interface Journal {
  tallies: SourceTally[];
  bestStreak: number;
  /** Oldest first. */
  runs: RunScore[];
  /** Words that were missed and have not been known since, the latest first. */
  notebook: MissedWord[];
}

export const RECENT_RUNS = 12;

export function isSameWord(a: MissedWord, b: MissedWord): boolean {
  return a.language === b.language && a.word === b.word && a.nth === b.nth;
}

export function withTally(journal: Journal, source: WordSource, isWon: boolean): Journal {
  const before = journal.tallies.find((tally) => tally.source === source);
  const [played, won] = [(before?.played ?? 0) + 1, (before?.won ?? 0) + Number(isWon)];
  return {
    ...journal,
    tallies: [...journal.tallies.filter((tally) => tally !== before), { source, played, won }],
  };
}

/** Puts a word first in the notebook, or takes it out. */
export function withMissed(journal: Journal, word: MissedWord, isMissed: boolean): Journal {
  const before = journal.notebook.find((entry) => isSameWord(entry, word));
  const others = journal.notebook.filter((entry) => entry !== before);
  return { ...journal, notebook: isMissed ? [{ ...before, ...word }, ...others] : others };
}

/** Records a turn that has ended. */
export function noteTurn(journal: Journal, { dealt, round }: Turn): Journal {
  const { outcome, bestStreak } = hangman.view(round);
  const word = { ...hintedWordOf(dealt), ...(dealt.packId && { packId: dealt.packId }) };
  return {
    ...withMissed(withTally(journal, dealt.category, outcome === 'won'), word, outcome !== 'won'),
    bestStreak: Math.max(journal.bestStreak, bestStreak),
  };
}

export function noteRun(journal: Journal, run: RunScore): Journal {
  return {
    ...journal,
    runs: [...journal.runs.filter(({ id }) => id !== run.id), run].slice(-RECENT_RUNS),
  };
}
