import * as v from 'valibot';
import { hangman } from '../rounds/hangman';
import { hintedWord, WORD_SOURCES, hintedWordOf, type Turn, type WordSource } from '../rounds/turn';
import { count, texts, validItemsOf } from '../schemas';

const text = v.optional(v.string());

/** With what it takes to ask it again as it was asked. */
const missedWord = v.object({
  ...hintedWord.entries,
  /** The pack whose schedule it belongs to. */
  packId: text,
  nth: v.optional(count),
  wrong: v.optional(texts),
  also: v.optional(texts),
  picture: text,
  image: v.optional(v.object({ id: v.string(), description: v.string(), box: text })),
  anyAccents: v.optional(v.boolean()),
});

/** What is remembered of the words that a player has met. */
export const journalSchema = v.object({
  tallies: validItemsOf(v.object({ source: v.picklist(WORD_SOURCES), played: count, won: count })),
  bestStreak: v.fallback(count, 0),
  /** Oldest first. */
  runs: validItemsOf(v.object({ id: v.string(), score: count })),
  /** Words that were missed and have not been known since, the latest first. */
  notebook: validItemsOf(missedWord),
});

export type MissedWord = v.InferOutput<typeof missedWord>;
export type Journal = v.InferOutput<typeof journalSchema>;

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

export function noteRun(journal: Journal, run: Journal['runs'][number]): Journal {
  return {
    ...journal,
    runs: [...journal.runs.filter(({ id }) => id !== run.id), run].slice(-RECENT_RUNS),
  };
}
