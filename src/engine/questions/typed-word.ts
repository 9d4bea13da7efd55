import * as v from 'valibot';
import { typedAnswer, type Verdict } from '../rounds/typed';
import { texts } from '../schemas';
import { isSameSpelling } from '../spelling';
import type { Card } from '../study/cards';
import { cardSchema } from '../study/entry-schema';
import type { QuestionRules } from './rules';

/** A word that gets one try. After a wrong one, the right answer must be `copied` once. */
export const typedWord = v.object({
  card: cardSchema,
  /** Empty unless it is made from tiles. */
  tiles: texts,
  typed: v.string(),
  verdict: v.nullable(v.picklist(['right', 'close', 'wrong'])),
  copied: v.boolean(),
});

export const UNTYPED = { typed: '', verdict: null, tiles: [], copied: false };

export const isAccepted = (given: string, card: Card): boolean =>
  [card.word, ...(card.also ?? [])].some((word) => isSameSpelling(given, word, card));

/** The rules that typed kinds share. They differ in how they `judge` an answer. */
export function typedWordRules<Question extends v.InferOutput<typeof typedWord>>(
  judge: (given: string, card: Card) => Verdict,
): Pick<QuestionRules<Question>, 'reduce' | 'status'> {
  const firstTry = typedAnswer<{ card: Card }, { given: string }>(({ card }, { given }) =>
    judge(given, card),
  );
  const mustCopy = ({ verdict, copied }: Question): boolean => verdict === 'wrong' && !copied;
  return {
    reduce(question, answer) {
      if (answer.type !== 'answer') return question;
      const isCopy = mustCopy(question) && judge(answer.given, question.card) === 'right';
      return isCopy ? { ...question, copied: true } : firstTry.reduce(question, answer);
    },
    status: (question) => ({
      given: question.verdict && question.typed,
      verdict: question.verdict,
      over: question.verdict !== null && !mustCopy(question),
    }),
  };
}
