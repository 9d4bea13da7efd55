import * as v from 'valibot';
import { characters } from '../letters';
import { isSameClue } from '../rounds/pairs';
import { pickOfFour } from '../rounds/pick';
import { blanksOf } from '../rounds/scramble';
import { textOrNull, texts } from '../schemas';
import { hasClue, type Card } from '../study/cards';
import { cardSchema } from '../study/entry-schema';
import type { QuestionRules } from './rules';
import { isAccepted } from './typed-word';

const schema = v.object({
  kind: v.literal('pick'),
  card: cardSchema,
  answer: v.string(),
  options: v.pipe(texts, v.minLength(1)),
  picked: textOrNull,
});
type Question = v.InferOutput<typeof schema>;

/** What a word is recognised by when it has no clue: itself, with every other letter left out. */
export function withGaps(word: string): string {
  const frame = blanksOf(word);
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

/** Pick a word from among four. */
export const pick = {
  suits: (card, others) =>
    (hasClue(card) || withGaps(card.word) !== card.word) && decoysFor(card, others).length > 0,
  start: ({ cards: [card], others, decoys = decoysFor(card, others), seed }): Question => ({
    kind: 'pick',
    card,
    ...pickOfFour.start({ answer: card.word, decoys, seed }),
  }),
  reduce: (question, answer) =>
    answer.type === 'answer' ? pickOfFour.reduce(question, answer) : question,
  prompt: ({ kind, options, card }) => ({
    kind,
    options,
    gapped: hasClue(card) ? null : withGaps(card.word),
  }),
  status(question) {
    const { picked, verdict } = pickOfFour.view(question);
    return { given: picked, verdict, over: picked !== null };
  },
  schema,
  alone: false,
} satisfies QuestionRules<Question>;
