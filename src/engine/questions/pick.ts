import * as v from 'valibot';
import { characters } from '../letters';
import type { Seed } from '../random';
import { isSameClue } from '../rounds/pairs';
import { pickOfFour, type PickRound } from '../rounds/pick';
import { blanksOf } from '../rounds/scramble';
import { textOrNull, texts } from '../schemas';
import { hasClue, isWord, type Card } from '../study/cards';
import { cardSchema } from '../study/entry-schema';
import type { QuestionRules } from './rules';
import { isAccepted } from './typed-word';

export const pickedWord = v.object({
  card: cardSchema,
  answer: v.string(),
  options: v.pipe(texts, v.minLength(1)),
  picked: textOrNull,
});

const schema = v.object({ kind: v.literal('pick'), ...pickedWord.entries });
type Question = v.InferOutput<typeof schema>;

/** What a word is recognised by when it has no clue: itself, with every other letter left out. */
export function withGaps(word: string): string {
  const frame = blanksOf(word);
  return characters(word)
    .map((letter, at) => (at % 2 && !frame[at] ? '_' : letter))
    .join('');
}

/** Whether a word is plainly not this one, going by what the player is shown. */
function isDecoyFor(card: Card, other: Card): boolean {
  const isAlike = hasClue(card)
    ? isSameClue(card, other)
    : withGaps(card.word) === withGaps(other.word);
  return !other.wrong && !isAlike && !isAccepted(other.word, card);
}

/** The teacher's own wrong answers, or else other words of the list. */
export function decoysFor(card: Card, others: readonly Card[]): string[] {
  const words =
    card.wrong ?? others.filter((other) => isDecoyFor(card, other)).map(({ word }) => word);
  return [...new Set(words)].filter((word) => word !== card.word);
}

export const hasDecoys = (card: Card, others: readonly Card[]): boolean =>
  card.wrong ? decoysFor(card, []).length > 0 : others.some((other) => isDecoyFor(card, other));

/** Two choices keep one order, which puts True before False and Yes before No in most languages. */
export function choicesFor(card: Card, decoys: readonly string[], seed: Seed): PickRound {
  const round = pickOfFour.start({ answer: card.word, decoys, seed });
  return card.wrong?.length === 1
    ? { ...round, options: [...round.options].sort().reverse() }
    : round;
}

/** What kinds with choices share. */
export function pickedWordRules<Question extends v.InferOutput<typeof pickedWord>>(): Pick<
  QuestionRules<Question>,
  'reduce' | 'status'
> {
  return {
    reduce: (question, answer) =>
      answer.type === 'answer' ? pickOfFour.reduce(question, answer) : question,
    status(question) {
      const { picked, verdict } = pickOfFour.view(question);
      return { given: picked, verdict, over: picked !== null };
    },
  };
}

/** Pick a word from among four. */
export const pick = {
  ...pickedWordRules<Question>(),
  suits: (card, others) =>
    (hasClue(card) || (isWord(card) && withGaps(card.word) !== card.word)) &&
    hasDecoys(card, others),
  start: ({ cards: [card], others, decoys = decoysFor(card, others), seed }): Question => ({
    kind: 'pick',
    card,
    ...choicesFor(card, decoys, seed),
  }),
  prompt: ({ kind, options, card }) => ({
    kind,
    options,
    gapped: hasClue(card) ? null : withGaps(card.word),
  }),
  asksEachQuestion: true,
  schema,
  alone: false,
} satisfies QuestionRules<Question>;
