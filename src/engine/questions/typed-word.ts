import * as v from 'valibot';
import { isAnswer, withoutArticle } from '../marking';
import { typedAnswer, type Verdict } from '../rounds/typed';
import { texts } from '../schemas';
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
  /** What was typed first, if it only lacked its article. That earns a second try. */
  firstTry: v.optional(v.string()),
});

export const UNTYPED = { typed: '', verdict: null, tiles: [], copied: false };

export const isAccepted = (given: string, card: Card): boolean =>
  [card.word, ...(card.also ?? [])].some((word) => isAnswer(given, word, card));

/** The rules that typed kinds share. They differ in how they `judge` an answer. */
export function typedWordRules<Question extends v.InferOutput<typeof typedWord>>(
  judge: (given: string, card: Card) => Verdict,
): Pick<QuestionRules<Question>, 'reduce' | 'status'> {
  const oneTry = typedAnswer<{ card: Card }, { given: string }>(({ card }, { given }) =>
    judge(given, card),
  );
  const mustCopy = ({ verdict, copied }: Question): boolean => verdict === 'wrong' && !copied;

  function onlyLacksArticle(given: string, card: Card): boolean {
    const noun = (word: string): string => withoutArticle(word, card.language) ?? word;
    const { word, also, synonyms } = card;
    const nouns = {
      ...card,
      word: noun(word),
      also: also?.map(noun),
      synonyms: synonyms?.map(noun),
    };
    return judge(given, card) === 'wrong' && judge(given, nouns) !== 'wrong';
  }

  return {
    reduce(question, answer) {
      if (answer.type !== 'answer') return question;
      const { card, verdict, firstTry } = question;
      if (mustCopy(question))
        return judge(answer.given, card) === 'right' ? { ...question, copied: true } : question;
      if (!verdict && !firstTry && onlyLacksArticle(answer.given, card))
        return { ...question, firstTry: answer.given.trim() };
      return oneTry.reduce(question, answer);
    },
    status: (question) => ({
      given: question.verdict && question.typed,
      verdict: question.verdict,
      over: question.verdict !== null && !mustCopy(question),
      ...(question.firstTry && { firstTry: question.firstTry }),
    }),
  };
}
