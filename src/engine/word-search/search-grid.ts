import { fold } from '../letters';

/** Across and down, where across is the way that the words are read. */
export type Point = [x: number, y: number];

/** Across and down come first. */
// prettier-ignore
export const DIRECTIONS: Point[] = [[1, 0], [0, 1], [1, 1], [1, -1], [-1, 0], [0, -1], [-1, -1], [-1, 1]];

const range = (length: number): number[] => Array.from({ length }, (_, at) => at);

export const lineOf = ([x, y]: Point, [dx, dy]: Point, length: number): Point[] =>
  range(length).map((at) => [x + at * dx, y + at * dy]);

const folded = (letter: string): string => fold(letter).charAt(0);

/** Every start of a barred word, and whether it is a whole one. */
export type Barred = Map<string, boolean>;

export function barredStarts(spellings: string[][]): Barred {
  const words = spellings.map((letters) => letters.map(folded).join(''));
  const starts = words.flatMap((word) => range(word.length).map((end) => word.slice(0, end)));
  return new Map([
    ...starts.map((start) => [start, false] as const),
    ...words.map((word) => [word, true] as const),
  ]);
}

/** A grid in the making. Each letter is kept folded too, so that ÁNO is caught as ANO is. */
export class GridBuilder {
  readonly grid: string[][];
  readonly squares: Point[];
  readonly #folded: string[][];

  constructor(size: number) {
    this.grid = range(size).map(() => range(size).map(() => ''));
    this.squares = range(size * size).map((at) => [at % size, Math.floor(at / size)]);
    this.#folded = this.grid.map((row) => [...row]);
  }

  /** Empty for an empty square, and undefined off the grid. */
  at([x, y]: Point): string | undefined {
    return this.grid[y]?.[x];
  }

  put([x, y]: Point, letter: string): void {
    this.grid[y]?.splice(x, 1, letter);
    this.#folded[y]?.splice(x, 1, folded(letter));
  }

  /** Each place where the letters stand. A palindrome, read both ways, has one place. */
  find(letters: string[], directions: Point[]): Point[][] {
    const places = this.squares
      .filter((start) => this.at(start) === letters[0])
      .flatMap((start) => directions.map((direction) => lineOf(start, direction, letters.length)))
      .filter((line) => line.every((square, at) => this.at(square) === letters[at]));
    return [...new Map(places.map((line) => [line.map(String).sort().join(' '), line])).values()];
  }

  /** Whether a barred word runs through a square, other than wholly inside `own`. */
  spells(barred: Barred, [x, y]: Point, own: Point[] = []): boolean {
    const isOwn = ([a, b]: Point): boolean => own.some(([c, d]) => a === c && b === d);
    return DIRECTIONS.some(([dx, dy]) => {
      const letterAt = (step: number): string => this.#folded[y + step * dy]?.[x + step * dx] ?? '';
      for (let first = 0; letterAt(first); first--) {
        let text = '';
        for (let last = first; letterAt(last) && barred.has(text); last++) {
          text += letterAt(last);
          if (last < 0 || !barred.get(text)) continue;
          if (![first, last].every((step) => isOwn([x + step * dx, y + step * dy]))) return true;
        }
      }
      return false;
    });
  }
}
