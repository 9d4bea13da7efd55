import { pick } from '../../questions/pick';
import type { Seed } from '../../random';
import type { WordList } from '../../study/cards';
import { shuffledCards } from '../deal-cards';
import type { TogetherSetup } from './together-rules';

/** One round, or none if there are too few words to choose between. */
export function dealTogether(list: WordList, count: number, seed: Seed): TogetherSetup[] {
  const some = shuffledCards(list, seed).slice(0, count);
  const cards = some.filter((card) => pick.suits(card, some));
  return cards.length > 1 ? [{ game: 'together', cards, seed }] : [];
}
