import { hangman } from '../rounds/hangman';
import { hintedWordOf, type HintedWord, type Turn, type WordSource } from '../rounds/turn';

export interface SourceTally {
  source: WordSource;
  played: number;
  won: number;
}

export interface RunScore {
  id: string;
  score: number;
}

/** What is remembered of the words that a player has met. */
export interface Journal {
  tallies: SourceTally[];
  bestStreak: number;
  /** Oldest first. */
  runs: RunScore[];
  /** Words that were missed and have not been solved since, the latest first. */
  notebook: HintedWord[];
}

export const RECENT_RUNS = 12;

export function isSameWord(a: HintedWord, b: HintedWord): boolean {
  return a.language === b.language && a.word === b.word;
}

/** Records a turn that has ended. */
export function noteTurn(journal: Journal, { dealt, round }: Turn): Journal {
  const { outcome, bestStreak } = hangman.view(round);
  const source = dealt.category;
  const before = journal.tallies.find((tally) => tally.source === source);
  const played = (before?.played ?? 0) + 1;
  const won = (before?.won ?? 0) + Number(outcome === 'won');
  const others = journal.notebook.filter((entry) => !isSameWord(entry, dealt));
  return {
    ...journal,
    tallies: [...journal.tallies.filter((tally) => tally !== before), { source, played, won }],
    bestStreak: Math.max(journal.bestStreak, bestStreak),
    notebook: outcome === 'won' ? others : [hintedWordOf(dealt), ...others],
  };
}

export function noteRun(journal: Journal, run: RunScore): Journal {
  return {
    ...journal,
    runs: [...journal.runs.filter(({ id }) => id !== run.id), run].slice(-RECENT_RUNS),
  };
}
