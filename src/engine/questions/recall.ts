import * as v from 'valibot';
import { isAnswer } from '../marking';
import type { Verdict } from '../rounds/typed';
import { hasClue, isShortAnswer, type Card } from '../study/cards';
import type { QuestionRules } from './rules';
import { isAccepted, typedWord, typedWordRules, UNTYPED } from './typed-word';

const schema = v.object({ kind: v.literal('recall'), ...typedWord.entries });
type Question = v.InferOutput<typeof schema>;

/** Where the list has two answers to one question, either is right. */
export function judgeRecall(given: string, card: Card): Verdict {
  if (isAccepted(given, card)) return 'right';
  return card.synonyms?.some((word) => isAnswer(given, word, card)) ? 'close' : 'wrong';
}

/** See a meaning or a picture, and type the answer. */
export const recall = {
  ...typedWordRules<Question>(judgeRecall),
  suits: (card) => hasClue(card) && isShortAnswer(card),
  start: ({ cards: [card] }): Question => ({ ...UNTYPED, kind: 'recall', card }),
  prompt: ({ kind }, { letters }) => ({ kind, letters }),
  asksEachQuestion: true,
  schema,
  isTest: true,
  alone: true,
} satisfies QuestionRules<Question>;
