import * as v from 'valibot';
import { areTilesOf, canScramble, blanksOf, scramble } from '../rounds/scramble';
import type { Verdict } from '../rounds/typed';
import { isSameSpelling } from '../spelling';
import { isWord, type Card } from '../study/cards';
import type { QuestionRules } from './rules';
import { isAccepted, typedWordRules, UNTYPED, typedWord } from './typed-word';

const schema = v.pipe(
  v.object({ kind: v.literal('unscramble'), ...typedWord.entries }),
  v.check(({ card, tiles }) => areTilesOf(card.word, tiles)),
);
type Question = v.InferOutput<typeof schema>;

const lettersOf = (text: string): string => text.replace(/[\s\p{P}]/gu, '');

/** Another word of the list that has the same letters counts too. */
function judge(given: string, asked: Card): Verdict {
  // A key takes a tile in either case.
  const card = { ...asked, capitalsCount: false };
  if (isAccepted(given, card)) return 'right';
  const isAnagram = card.anagrams?.some((word) =>
    isSameSpelling(lettersOf(given), lettersOf(word), card),
  );
  return isAnagram ? 'close' : 'wrong';
}

/** Put a word's letters in order. */
export const unscramble = {
  ...typedWordRules<Question>(judge),
  suits: (card) => isWord(card) && canScramble(card.word, card),
  start({ cards: [card], seed }): Question {
    const tiles = scramble(card.word, [...(card.also ?? []), ...(card.anagrams ?? [])], card, seed);
    return { ...UNTYPED, kind: 'unscramble', card, tiles };
  },
  prompt: ({ kind, tiles, card }) => ({ kind, tiles, frame: blanksOf(card.word) }),
  schema,
  alone: true,
} satisfies QuestionRules<Question>;
