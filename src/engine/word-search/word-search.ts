import type { LanguageTag } from '../languages';
import { shuffle, type Seed } from '../random';
import { RUDE_SPELLINGS } from '../rude-words';
import {
  barredStarts,
  DIRECTIONS,
  GridBuilder,
  lineOf,
  type Barred,
  type Point,
} from './search-grid';
import { fillersFor, gridLettersOf } from './search-letters';

export interface PlacedWord {
  word: string;
  squares: Point[];
}

export interface UnplacedWord {
  word: string;
  why: 'script' | 'number' | 'too-short' | 'too-long' | 'inside' | 'no-room';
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

/** Writes a word along these squares, unless it clashes, hides in other words or makes a barred one. */
function write(draft: GridBuilder, letters: string[], squares: Point[], barred: Barred): boolean {
  if (squares.some((square, at) => draft.at(square) !== '' && draft.at(square) !== letters[at]))
    return false;
  const fresh = squares.filter((square) => !draft.at(square));
  if (fresh.length * 2 < squares.length) return false;
  squares.forEach((square, at) => draft.put(square, letters[at] ?? ''));
  // The ASS of GRASS is the teacher's own, and cannot be helped.
  const isBarred = fresh.some((square) => draft.spells(barred, square, squares));
  if (isBarred) fresh.forEach((square) => draft.put(square, ''));
  return !isBarred;
}

/** Takes the words longest first, so that each finds in place all those that it could be inside. */
function layOut(words: Word[], size: number, setup: SearchSetup): WordSearch {
  const draft = new GridBuilder(size);
  let { seed } = setup;
  function shuffled<T>(items: T[]): T[] {
    const [order, next] = shuffle(items, seed);
    seed = next;
    return order;
  }

  const spellings = words.map(({ letters }) => letters);
  // A second copy of a word would make the answer sheet wrong.
  const barred = barredStarts([...RUDE_LETTERS, ...spellings]);
  const directions = setup.anyDirection ? DIRECTIONS : DIRECTIONS.slice(0, 2);

  function place(letters: string[]): Point[] | UnplacedWord['why'] {
    // AT is already there in CAT, and with HAT too it cannot stand only once.
    const [found, again] = draft.find(letters, directions);
    if (found) return again ? 'inside' : found;
    for (const direction of shuffled(directions))
      for (const start of shuffled(draft.squares)) {
        const squares = lineOf(start, direction, letters.length);
        if (write(draft, letters, squares, barred)) return squares;
      }
    return 'no-room';
  }

  const placed: PlacedWord[] = [];
  const unplaced: UnplacedWord[] = [];
  for (const { word, letters } of words) {
    const where = place(letters);
    if (typeof where === 'string') unplaced.push({ word, why: where });
    else placed.push({ word, squares: where });
  }

  const fillers = fillersFor(spellings, setup.language);
  for (const square of draft.squares.filter((one) => !draft.at(one)))
    for (const letter of [...shuffled(fillers), '•']) {
      draft.put(square, letter);
      if (!draft.spells(barred, square)) break;
    }
  return { grid: draft.grid, placed, unplaced };
}

function troubleWith(letters: string[] | null): UnplacedWord['why'] | null {
  if (!letters) return 'script';
  const digits = letters.filter((letter) => /\d/.test(letter)).length;
  if (digits > 0 && digits * 2 >= letters.length) return 'number';
  return letters.length < 2 ? 'too-short' : letters.length > MAX_SEARCH_SIZE ? 'too-long' : null;
}

/** The smallest square grid that holds each word once. Every word comes back, placed or with a reason. */
export function makeWordSearch(setup: SearchSetup): WordSearch {
  const read = setup.words.map((word) => ({ word, letters: gridLettersOf(word, setup.language) }));
  const words = read
    .filter((one): one is Word => !troubleWith(one.letters))
    .sort((a, b) => b.letters.length - a.letters.length);
  const total = words.reduce((sum, { letters }) => sum + letters.length, 0);
  const roomy = Math.ceil(Math.sqrt(total * SQUARES_PER_LETTER));
  const least = Math.min(Math.max(MIN_SIZE, roomy, words[0]?.letters.length ?? 0), MAX_SEARCH_SIZE);

  let best: WordSearch = { grid: [], placed: [], unplaced: [] };
  for (let size = least; size <= MAX_SEARCH_SIZE && words.length > 0; size++) {
    best = layOut(words, size, setup);
    if (best.unplaced.every(({ why }) => why !== 'no-room')) break;
  }

  const found = new Map(best.placed.map((one) => [one.word, one]));
  const reasons = new Map(best.unplaced.map(({ word, why }) => [word, why]));
  return {
    grid: best.grid,
    placed: setup.words.flatMap((word) => found.get(word) ?? []),
    unplaced: read
      .filter(({ word }) => !found.has(word))
      .map(({ word, letters }) => ({
        word,
        why: troubleWith(letters) ?? reasons.get(word) ?? 'no-room',
      })),
  };
}
