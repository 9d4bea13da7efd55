import { rulesOf, WAYS } from '../questions/kinds';
import { cardsFor } from '../questions/questions';
import { entryKey, type WordList } from './cards';

export const HOMEWORK_WAYS = [...WAYS, 'wake-up'] as const;
export type HomeworkWay = (typeof HOMEWORK_WAYS)[number];

/** From knowing a word when she sees it to giving it with no help. Wake Up is the treat at the end. */
const DIFFICULTY: Record<HomeworkWay, number> = {
  match: 1,
  quiz: 2,
  unscramble: 3,
  hangman: 4,
  spell: 5,
  reverse: 6,
  recall: 7,
  'wake-up': 8,
};

/** The order in which homework is set. Marks are kept by position, so it is never applied later. */
export const EASIEST_FIRST = [...HOMEWORK_WAYS].sort((a, b) => DIFFICULTY[a] - DIFFICULTY[b]);

/** Of some new words, those that none of the ways already played has had her meet. */
export function stillUnmet(newWords: string[], list: WordList, played: HomeworkWay[]): string[] {
  const met = played
    .filter((way) => way !== 'wake-up' && !rulesOf(way).isTest)
    .flatMap((way) => cardsFor(list, way).map(entryKey));
  return newWords.filter((word) => !met.includes(word));
}
