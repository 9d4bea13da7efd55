import * as v from 'valibot';
import type { Game } from '../game';
import { languageTag, textOrNull } from '../schemas';
import { LEVELS, CATEGORIES } from '../settings';
import { roundSchema, hangman, type Round, type RoundAction, type RoundView } from './hangman';

const MISSES_ALLOWED = 10;
export const WORD_TIME_MS = 120_000;

export const WORD_SOURCES = [...CATEGORIES, 'pack', 'notebook', 'daily', 'challenge'] as const;
export type WordSource = (typeof WORD_SOURCES)[number];

/** A word to guess, with its hint and their languages. */
export const hintedWord = v.object({
  word: v.string(),
  hint: textOrNull,
  language: languageTag,
  /** Only where it differs from that of the word. */
  hintLanguage: v.optional(languageTag),
});

export const turnSchema = v.object({
  /** The word as it was dealt. Later changes to the settings do not touch it. */
  dealt: v.object({
    ...hintedWord.entries,
    category: v.picklist(WORD_SOURCES),
    packId: v.optional(v.string()),
    packName: v.optional(v.string()),
    /** Null for a word that is not from the game's own categories. */
    level: v.nullable(v.picklist(LEVELS)),
    timed: v.boolean(),
  }),
  round: roundSchema,
});

export type HintedWord = v.InferOutput<typeof hintedWord>;
export type Turn = v.InferOutput<typeof turnSchema>;
export type DealtWord = Turn['dealt'];

/** Copies only these fields, from a card or a dealt word that has more. */
export function hintedWordOf({ word, hint, language, hintLanguage }: HintedWord): HintedWord {
  return { word, hint, language, ...(hintLanguage && { hintLanguage }) };
}

export function dealtAs(category: WordSource, word: HintedWord): DealtWord {
  return { ...hintedWordOf(word), category, level: null, timed: false };
}

export function startRound({
  word,
  language,
  timed,
}: Pick<DealtWord, 'word' | 'language' | 'timed'>): Round {
  const timeMs = timed ? WORD_TIME_MS : null;
  return hangman.start({ answer: word, alphabet: language, missesAllowed: MISSES_ALLOWED, timeMs });
}

/** One dealt word. Whatever else is in the setup, such as a day, stays with it. */
export const wordTurn = {
  start: <T extends Pick<Turn, 'dealt'>>(setup: T): T & Turn => ({
    ...setup,
    round: startRound(setup.dealt),
  }),
  reduce<T extends Turn>(turn: T, action: RoundAction): T {
    const round = hangman.reduce(turn.round, action);
    return round === turn.round ? turn : { ...turn, round };
  },
  view: ({ round }: Turn): RoundView => hangman.view(round),
};

/** A word that is played alone, and is found again by its `Key`. */
export type SingleWord<Key> = Game<Key & Pick<Turn, 'dealt'>, Key & Turn, RoundAction, RoundView>;

export const challenge: SingleWord<{ id: string }> = wordTurn;
