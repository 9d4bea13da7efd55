import type { Game } from '../game';
import { shuffle, type Seed } from '../random';
import type { EntryImage } from '../study/entry-image';

/** What stands for a word: any of a hint, an emoji and a picture. */
export interface Clue {
  hint: string | null;
  picture?: string;
  image?: EntryImage;
}

export interface Pair extends Clue {
  word: string;
}

/** A word and a clue, by their places in their columns. */
export interface PairTry {
  word: number;
  clue: number;
  /** Which was chosen first, and so is the one that a wrong try counts against. */
  first: 'word' | 'clue';
}

export interface Pairs {
  words: Pair[];
  /** The same pairs, in the order of the column of clues. */
  clues: Pair[];
  tries: PairTry[];
}

export interface PairsView {
  /** `match` numbers the pairs in the order in which they were found. */
  words: { word: string; match: number | null }[];
  clues: (Clue & { match: number | null })[];
  last: (PairTry & { right: boolean }) | null;
  tries: number;
  ended: boolean;
}

export const clueKey = ({ hint, picture, image }: Clue): string =>
  [hint, picture, image?.id].join('\n');

export const isSameClue = (one?: Clue, other?: Clue): boolean =>
  (one && clueKey(one)) === (other && clueKey(other));

/** Two words with one clue may each take either copy of it. */
const isRight = ({ words, clues }: Pairs, { word, clue }: PairTry): boolean =>
  isSameClue(words[word], clues[clue]);

/** A few words to be paired with their clues. It ends when every pair has been found. */
export const pairs: Game<{ pairs: readonly Pair[]; seed: Seed }, Pairs, PairTry, PairsView> = {
  start(setup) {
    const [words, next] = shuffle(setup.pairs, setup.seed);
    const [clues] = shuffle(words, next);
    const isInRows = clues.length > 2 && clues.every((clue, at) => clue === words[at]);
    return { words, clues: isInRows ? clues.reverse() : clues, tries: [] };
  },
  reduce(round, { word, clue, first }) {
    const { words, clues, last } = pairs.view(round);
    const isOpen = words[word]?.match === null && clues[clue]?.match === null;
    const isRepeat = last?.word === word && last.clue === clue;
    return isOpen && !isRepeat
      ? { ...round, tries: [...round.tries, { word, clue, first }] }
      : round;
  },
  view(round) {
    const found = round.tries.filter((one) => isRight(round, one));
    const matchOf = (side: PairTry['first'], at: number): number | null =>
      found.findIndex((one) => one[side] === at) + 1 || null;
    const last = round.tries.at(-1);
    return {
      words: round.words.map(({ word }, at) => ({ word, match: matchOf('word', at) })),
      clues: round.clues.map(({ hint, picture }, at) => ({
        hint,
        picture,
        match: matchOf('clue', at),
      })),
      last: last ? { ...last, right: isRight(round, last) } : null,
      tries: round.tries.length,
      ended: found.length === round.words.length,
    };
  },
};

/** Each word that has been paired, in that order, with the words that it was first taken for. */
export function pairedWords(round: Pairs): { word: string; mistakenFor: string[] }[] {
  const tries = round.tries.map((one) => {
    const [chosen = '', meant = ''] = [round.words[one.word]?.word, round.clues[one.clue]?.word];
    const right = isRight(round, one);
    const [word, other] = right || one.first === 'word' ? [chosen, meant] : [meant, chosen];
    return { right, word, other };
  });
  return tries
    .filter(({ right }) => right)
    .map(({ word }) => ({
      word,
      mistakenFor: tries.filter((one) => !one.right && one.word === word).map(({ other }) => other),
    }));
}
