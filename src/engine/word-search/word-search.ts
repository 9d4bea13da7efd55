import type { LanguageTag } from '../languages';
import { shuffle, type Seed } from '../random';
import { RUDE_SPELLINGS } from '../rude-words';
import { forbiddenStarts, DIRECTIONS, GridBuilder, type Point } from './search-grid';
import { fillersFor, gridLettersOf } from './search-letters';

export interface PlacedWord {
  word: string;
  squares: Point[];
}

export interface UnplacedWord {
  word: string;
  why: 'script' | 'too-short' | 'too-long' | 'no-room';
}

export interface WordSearch {
  /** Rows of letters. Empty if no word could be placed. */
  grid: string[][];
  placed: PlacedWord[];
  unplaced: UnplacedWord[];
}

export interface SearchSetup {
  words: string[];
  language: LanguageTag;
  /** Diagonally and backwards too. */
  anyDirection: boolean;
  seed: Seed;
}

export const MAX_SEARCH_SIZE = 20;
const MIN_SIZE = 10;
/** Words take up about half of the squares. */
const SQUARES_PER_LETTER = 1.8;

interface Word {
  word: string;
  letters: string[];
}

const RUDE_LETTERS = RUDE_SPELLINGS.map((word) => [...word]);
const RUDE = forbiddenStarts(RUDE_LETTERS);

/** Writes a word along these squares, unless it clashes, hides in other words or makes a rude one. */
function write(draft: GridBuilder, letters: string[], squares: Point[]): boolean {
  if (squares.some((square, at) => draft.at(square) !== '' && draft.at(square) !== letters[at]))
    return false;
  const fresh = squares.filter((square) => !draft.at(square));
  if (fresh.length * 2 < squares.length) return false;
  squares.forEach((square, at) => draft.put(square, letters[at] ?? ''));
  // The ASS of GRASS is the teacher's own, and cannot be helped.
  const isRude = fresh.some((square) => draft.spells(RUDE, square, squares));
  if (isRude) fresh.forEach((square) => draft.put(square, ''));
  return !isRude;
}

function layOut(words: Word[], size: number, setup: SearchSetup): Omit<WordSearch, 'unplaced'> {
  const draft = new GridBuilder(size);
  let { seed } = setup;
  function shuffled<T>(items: T[]): T[] {
    const [order, next] = shuffle(items, seed);
    seed = next;
    return order;
  }

  const placed = words.flatMap(({ word, letters }) => {
    for (const [dx, dy] of shuffled(setup.anyDirection ? DIRECTIONS : DIRECTIONS.slice(0, 2)))
      for (const [x, y] of shuffled(draft.squares)) {
        const squares = letters.map((_, at): Point => [x + at * dx, y + at * dy]);
        if (write(draft, letters, squares)) return { word, squares };
      }
    return [];
  });

  const spellings = words.map(({ letters }) => letters);
  const fillers = fillersFor(spellings, setup.language);
  // A second copy of a word would make the answer sheet wrong.
  const barred = forbiddenStarts([...RUDE_LETTERS, ...spellings]);
  for (const square of draft.squares.filter((one) => !draft.at(one)))
    for (const letter of [...shuffled(fillers), '•']) {
      draft.put(square, letter);
      if (!draft.spells(barred, square)) break;
    }
  return { grid: draft.grid, placed };
}

function troubleWith(letters: string[] | null): UnplacedWord['why'] | null {
  if (!letters) return 'script';
  return letters.length < 2 ? 'too-short' : letters.length > MAX_SEARCH_SIZE ? 'too-long' : null;
}

/** The smallest square grid that holds the words. Every word comes back, placed or with a reason. */
export function makeWordSearch(setup: SearchSetup): WordSearch {
  const read = setup.words.map((word) => ({ word, letters: gridLettersOf(word, setup.language) }));
  const words = read
    .filter((one): one is Word => !troubleWith(one.letters))
    .sort((a, b) => b.letters.length - a.letters.length);
  const total = words.reduce((sum, { letters }) => sum + letters.length, 0);
  const roomy = Math.ceil(Math.sqrt(total * SQUARES_PER_LETTER));
  const least = Math.min(Math.max(MIN_SIZE, roomy, words[0]?.letters.length ?? 0), MAX_SEARCH_SIZE);

  let best: Omit<WordSearch, 'unplaced'> = { grid: [], placed: [] };
  for (let size = least; size <= MAX_SEARCH_SIZE && best.placed.length < words.length; size++)
    best = layOut(words, size, setup);

  const found = new Map(best.placed.map((one) => [one.word, one]));
  return {
    grid: best.grid,
    placed: setup.words.flatMap((word) => found.get(word) ?? []),
    unplaced: read
      .filter(({ word }) => !found.has(word))
      .map(({ word, letters }) => ({ word, why: troubleWith(letters) ?? 'no-room' })),
  };
}
