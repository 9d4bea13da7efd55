import { union } from '../../collections';
import { choicesFor, decoysFor } from '../../questions/pick';
import { shuffle, type Seed } from '../../random';
import { pickOfFour, type PickRound } from '../../rounds/pick';
import { labelOf, type Card } from '../../study/cards';
import type { WordOutcome } from '../../study/study';

/** A missed word is asked again after this many others. */
const WORDS_BETWEEN = 2;

/**
 * The right answer stays up this long after a miss, which also makes blind guessing slow. The phone
 * times it, as the room's clock stands still in an outage and would then refuse an honest Next.
 */
export const READING_MS = 3000;

/** One player's way through the words, at their own pace. */
export interface LessonPlayer {
  id: number;
  /** Counts their questions from 1. A move names it, so one that is sent twice counts once. */
  turn: number;
  /** Places in the list of cards. The first is being asked. */
  queue: number[];
  question: PickRound;
  nudges: number;
  nudgedAt: number;
  /** How each word that they have met has gone. */
  words: WordOutcome[];
}

export interface Deck {
  cards: Card[];
  seed: Seed;
}

function questionFor({ cards, seed }: Deck, id: number, turn: number, queue: number[]): PickRound {
  const card = cards[queue[0] ?? 0];
  if (!card) throw new Error('A lesson has no cards');
  return choicesFor(card, decoysFor(card, cards), seed + id * 1009 + turn);
}

/** Everyone has an order of their own, so a neighbour's phone is no help. */
export function newLessonPlayer(deck: Deck, id: number): LessonPlayer {
  const [queue] = shuffle([...deck.cards.keys()], deck.seed + id);
  const question = questionFor(deck, id, 1, queue);
  return { id, turn: 1, queue, question, nudges: 0, nudgedAt: 0, words: [] };
}

/** Null while the question is open. */
export function wasRight({ question: { picked, answer } }: LessonPlayer): boolean | null {
  return picked === null ? null : picked === answer;
}

export function answered({ cards }: Deck, pupil: LessonPlayer, given: string): LessonPlayer {
  const question = pickOfFour.reduce(pupil.question, { given });
  if (question === pupil.question) return pupil;
  const card = cards[pupil.queue[0] ?? 0];
  const word = card ? labelOf(card) : question.answer;
  const latest: WordOutcome =
    given === question.answer
      ? { word, grade: 'first', wrong: [] }
      : { word, grade: 'not-yet', wrong: [given] };
  const words = union(pupil.words, [latest], (one) => one.word, regraded);
  return { ...pupil, question, words };
}

/** A word that was right first time stays so, however often it comes round. */
function regraded(before: WordOutcome, latest: WordOutcome): WordOutcome {
  if (before.grade === 'first') return before;
  const grade = latest.grade === 'first' ? 'later' : 'not-yet';
  return { ...before, grade, wrong: [...new Set([...before.wrong, ...latest.wrong])] };
}

export function movedOn(deck: Deck, pupil: LessonPlayer): LessonPlayer {
  const [asked = 0, ...queue] = pupil.queue;
  queue.splice(wasRight(pupil) ? queue.length : WORDS_BETWEEN, 0, asked);
  const turn = pupil.turn + 1;
  return { ...pupil, turn, queue, question: questionFor(deck, pupil.id, turn, queue) };
}
