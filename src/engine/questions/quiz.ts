import * as v from 'valibot';
import { hasClue } from '../study/cards';
import { choicesFor, decoysFor, hasDecoys, pickedWord, pickedWordRules } from './pick';
import type { QuestionRules } from './rules';

const schema = v.object({ kind: v.literal('quiz'), ...pickedWord.entries });
type Question = v.InferOutput<typeof schema>;

/** The teacher's question and her choices. Where she gave none, other answers of the list serve. */
export const quiz = {
  ...pickedWordRules<Question>(),
  suits: (card, others) => (hasClue(card) || card.wrong !== undefined) && hasDecoys(card, others),
  start: ({ cards: [card], others, decoys = decoysFor(card, others), seed }): Question => ({
    kind: 'quiz',
    card,
    ...choicesFor(card, decoys, seed),
  }),
  prompt: ({ kind, options }) => ({ kind, options }),
  asksEachQuestion: true,
  schema,
  isTest: true,
  alone: true,
} satisfies QuestionRules<Question>;
