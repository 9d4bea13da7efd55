import { characters } from '../letters';
import { shuffle, type Seed } from '../random';
import { hangman, type Round, type RoundAction } from '../rounds/hangman';
import { isSameClue, pairedWords, pairs, type Pairs, type PairTry } from '../rounds/pairs';
import { pickOfFour, type PickRound } from '../rounds/pick';
import { frameOf, scramble } from '../rounds/scramble';
import { startRound } from '../rounds/turn';
import { NO_IDEA, typedAnswer, type Typed } from '../rounds/typed';
import { isSameSpelling } from '../spelling';
import { hasClue, type Card } from '../study/cards';

/** A typed or unscrambled word. After a wrong try it must be `copied` once. */
interface Spelling extends Typed {
  kind: 'spell' | 'unscramble';
  card: Card;
  /** Empty unless it is to be unscrambled. */
  tiles: string[];
  copied: boolean;
}

/** One way of asking a word. Match asks a few, and `fillers` only make up its numbers. */
export type Question =
  | Spelling
  | ({ kind: 'pick'; card: Card } & PickRound)
  | { kind: 'hangman'; card: Card; round: Round }
  | { kind: 'match'; card: Card; round: Pairs; fillers: string[] };

export type QuestionKind = Question['kind'];

export type Answer = RoundAction | { type: 'answer'; given: string } | ({ type: 'pair' } & PairTry);

/** How one word went, once. */
export interface WordAttempt {
  word: string;
  kind: QuestionKind;
  right: boolean;
  /** What was given in its place, if anything. */
  wrong: string[];
  /** Hangman scores by the letter, and the rest by the streak. */
  points?: number;
}

const FEWEST_PAIRS = 3;

const isAccepted = (given: string, card: Card): boolean =>
  [card.word, ...(card.also ?? [])].some((word) => isSameSpelling(given, word, card));

export const spelling = typedAnswer<Pick<Spelling, 'kind' | 'card'>, { given: string }>(
  ({ kind, card }, { given }) => {
    if (isAccepted(given, card)) return 'right';
    const lettersOf = (text: string): string => text.replace(/[\s\p{P}]/gu, '');
    const isAnagram = card.anagrams?.some((word) =>
      isSameSpelling(lettersOf(given), lettersOf(word), card),
    );
    return kind === 'unscramble' && isAnagram ? 'close' : 'wrong';
  },
);

/** What a word is recognised by when it has no clue: itself, with every other letter left out. */
export function withGaps(word: string): string {
  const frame = frameOf(word);
  return characters(word)
    .map((letter, at) => (at % 2 && !frame[at] ? '_' : letter))
    .join('');
}

/** The words that are plainly not this one, going by what the player is shown. */
export function decoysFor(card: Card, others: readonly Card[]): string[] {
  const isAlike = (other: Card): boolean =>
    isAccepted(other.word, card) ||
    (hasClue(card) ? isSameClue(card, other) : withGaps(card.word) === withGaps(other.word));
  return others.filter((other) => !isAlike(other)).map(({ word }) => word);
}

interface Asking {
  kind: QuestionKind;
  cards: [Card, ...Card[]];
  /** For decoys and fillers. */
  others: readonly Card[];
  timed: boolean;
  seed: Seed;
}

export function ask({ kind, cards, others, timed, seed }: Asking): Question {
  const [card] = cards;
  if (kind === 'hangman') return { kind, card, round: startRound({ ...card, timed }) };
  if (kind === 'pick')
    return {
      kind,
      card,
      ...pickOfFour.start({ answer: card.word, decoys: decoysFor(card, others), seed }),
    };
  if (kind === 'match') {
    const [spare, next] = shuffle(
      others.filter((other) => cards.every(({ word }) => word !== other.word)),
      seed,
    );
    const fillers = spare.slice(0, Math.max(0, FEWEST_PAIRS - cards.length));
    const all = [...cards, ...fillers].map(({ word, hint, picture }) => ({
      word,
      hint,
      ...(picture && { picture }),
    }));
    return {
      kind,
      card,
      round: pairs.start({ pairs: all, seed: next }),
      fillers: fillers.map(({ word }) => word),
    };
  }
  const solutions = [...(card.also ?? []), ...(card.anagrams ?? [])];
  const tiles = kind === 'unscramble' ? scramble(card.word, solutions, card, seed) : [];
  return { ...spelling.start({ kind, card }), tiles, copied: false };
}

const withRound = <Q extends { round: unknown }>(question: Q, round: Q['round']): Q =>
  round === question.round ? question : { ...question, round };

/** Returns the same question if this is no answer to it. */
export function answer(question: Question, action: Answer): Question {
  if (question.kind === 'hangman')
    return 'at' in action ? withRound(question, hangman.reduce(question.round, action)) : question;
  if (question.kind === 'match')
    return action.type === 'pair'
      ? withRound(question, pairs.reduce(question.round, action))
      : question;
  if (action.type !== 'answer') return question;
  if (question.kind === 'pick') return pickOfFour.reduce(question, action);
  const isCopy =
    question.verdict === 'wrong' && !question.copied && isAccepted(action.given, question.card);
  return isCopy ? { ...question, copied: true } : spelling.reduce(question, action);
}

/** The words of a question that have been decided, in that order. */
export function attemptsIn(question: Question): WordAttempt[] {
  const {
    kind,
    card: { word },
  } = question;
  if (question.kind === 'match')
    return pairedWords(question.round)
      .filter((pair) => !question.fillers.includes(pair.word))
      .map((pair) => ({
        word: pair.word,
        kind,
        right: pair.mistakenFor.length === 0,
        wrong: pair.mistakenFor,
      }));
  if (question.kind === 'hangman') {
    const { outcome, points } = hangman.view(question.round);
    return outcome ? [{ word, kind, right: outcome === 'won', wrong: [], points }] : [];
  }
  const [verdict, given] =
    question.kind === 'pick'
      ? [pickOfFour.view(question).verdict, question.picked]
      : [question.verdict, question.typed];
  const right = verdict !== 'wrong';
  return verdict
    ? [{ word, kind, right, wrong: right || !given || given === NO_IDEA ? [] : [given] }]
    : [];
}

/** Whether there is nothing left to do but go on. */
export function isOver(question: Question): boolean {
  if (question.kind === 'match') return pairs.view(question.round).ended;
  if ('copied' in question && question.verdict === 'wrong') return question.copied;
  return attemptsIn(question).length > 0;
}
