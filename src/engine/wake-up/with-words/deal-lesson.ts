import { rulesOf } from '../../questions/kinds';
import { cardsFor } from '../../questions/questions';
import { shuffle, type Seed } from '../../random';
import { entryKey, type Card, type WordList } from '../../study/cards';

/** Up to `most` of a list's words: those whose keys are in `first`, and then any. */
export function cardsForLesson(
  list: WordList,
  most: number,
  first: readonly string[],
  seed: Seed,
): Card[] {
  const [cards] = shuffle(cardsFor(list, 'wake-up'), seed);
  const wanted = new Set(first);
  const isWanted = (card: Card): number => Number(wanted.has(entryKey(card)));
  const some = cards.sort((a, b) => isWanted(b) - isWanted(a)).slice(0, most);
  return some.filter((card) => rulesOf('pick').suits(card, some));
}
