import type { Game } from '../game';
import { standingOf, type Recall, type Review } from '../practice';
import type { WordAttempt } from '../questions/questions';
import { entryKey, type Card, type WordList } from './cards';
import { isUnaided, type PracticeLevel } from './practice-steps';
import {
  cardsOfWay,
  study,
  type Study,
  type StudyAction,
  type StudySetup,
  type StudyView,
  type StudyWay,
} from './study';

/** A big pack goes this many words at a time. */
export const WORDS_AT_ONCE = 20;
/** Practice asks a new word three times, so new words fill a game only up to this size. */
const NEW_IN_PRACTICE = 10;

export interface WordReview extends Review {
  /** An `entryKey`, or a `reverseKey`. */
  word: string;
}

interface PlaceInPack {
  packId: string;
  /** A checksum of the pack's words, so that a game is not resumed once they have changed. */
  edition: number;
  /** Where in the pack the next game starts. */
  next: number;
}

export type PackStudy = Study & PlaceInPack;

/** A study that keeps its place in a pack. */
export const packStudy: Game<StudySetup & PlaceInPack, PackStudy, StudyAction, StudyView> = {
  ...study,
  start: ({ packId, edition, next, ...setup }) => ({
    ...study.start(setup),
    packId,
    edition,
    next,
  }),
};

/** The words of one game, from a place in the pack. After the last, it goes back to the first. */
export function wordsFrom(
  list: WordList,
  way: StudyWay,
  place: number,
): { words: string[]; next: number } {
  const all = cardsOfWay(list, way).map(entryKey);
  const from = place < all.length ? place : 0;
  const end = from + WORDS_AT_ONCE;
  return { words: all.slice(from, end), next: end < all.length ? end : 0 };
}

/** Knowing what a word means has a schedule apart from knowing the word. */
export const reverseKey = (key: string): string => `\t${key}`;

export function reviewsByWord(reviews: readonly WordReview[]): Map<string, WordReview> {
  return new Map(reviews.map((review) => [review.word, review]));
}

/** The entries that she has never answered, either way round. */
export function wordsNewTo({ entries }: WordList, reviews: readonly WordReview[]): string[] {
  const known = reviewsByWord(reviews);
  return entries.map(entryKey).filter((word) => !known.has(word) && !known.has(reverseKey(word)));
}

/** Those that are due, the longest overdue first, and then some new ones. */
export function wordsToPractise(
  list: WordList,
  reviews: readonly WordReview[],
  dueBy: number,
): string[] {
  const [known, inList] = [
    reviewsByWord(reviews),
    new Set(cardsOfWay(list, 'practice').map(entryKey)),
  ];
  const due = reviews
    .filter(({ word, dueAt }) => dueAt <= dueBy && inList.has(word))
    .sort((a, b) => a.dueAt - b.dueAt)
    .slice(0, WORDS_AT_ONCE)
    .map(({ word }) => word);
  const fresh = [...inList].filter((word) => !known.has(word));
  // A word that is still being learnt is always due, so a few new ones join however many there are.
  const room = Math.min(
    WORDS_AT_ONCE - due.length,
    Math.max(NEW_IN_PRACTICE - due.length, NEW_IN_PRACTICE / 2),
  );
  return [...due, ...fresh.slice(0, room)];
}

/** Where Practice starts a word: at the first step after a miss, and at the last once it has been spelt unaided. */
export function practiceLevelOf(review: Review): PracticeLevel {
  if (review.missed) return 0;
  return review.card.step > 0 || standingOf(review) === 'known' ? 2 : 1;
}

/** Whether the same word, the same way round, has been missed before in this game. */
export const wasMissedIn = (
  earlier: readonly WordAttempt[],
  { word, kind }: WordAttempt,
): boolean =>
  earlier.some(
    (one) => one.word === word && !one.right && (one.kind === 'reverse') === (kind === 'reverse'),
  );

export function recallIn(
  attempt: WordAttempt,
  earlier: readonly WordAttempt[],
  card: Card,
): Recall {
  if (!attempt.right) return 'missed';
  // Right after copying it out is not from memory alone.
  return isUnaided(card, attempt.kind) && !wasMissedIn(earlier, attempt) ? 'unaided' : 'helped';
}
