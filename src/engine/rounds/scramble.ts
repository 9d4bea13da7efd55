import { characters } from '../letters';
import { shuffle, type Seed } from '../random';
import { spellingKey, type SpellingRules } from '../spelling';

/** Spaces and punctuation keep their places. */
const isTile = (character: string): boolean => /^[\p{L}\d]/u.test(character) && character !== 'ʼ';

const tilesOf = (word: string): string[] => characters(word).filter(isTile);

export function areTilesOf(word: string, tiles: readonly string[]): boolean {
  return [...tiles].sort().join() === tilesOf(word).sort().join();
}

const SHUFFLES = 12;

/** A word's characters, each empty where a tile goes. */
export function blanksOf(word: string): string[] {
  return characters(word).map((character) => (isTile(character) ? '' : character));
}

/** The frame with tiles in its first empty places. */
export function fillBlanks(frame: readonly string[], tiles: readonly string[]): string[] {
  let next = 0;
  return frame.map((given) => given || (tiles[next++] ?? ''));
}

/** A key shared by words that are made of the same letters. */
export function anagramKey(word: string, rules: SpellingRules): string {
  return tilesOf(spellingKey(word, rules)).sort().join('');
}

export function canScramble(word: string, rules: SpellingRules): boolean {
  return new Set(tilesOf(word).map((tile) => spellingKey(tile, rules))).size > 1;
}

/** A word's tiles, never in its own order, nor in that of one of `others` if there is another way. */
export function scramble(
  word: string,
  others: readonly string[],
  rules: SpellingRules,
  seed: Seed,
): string[] {
  const tiles = tilesOf(word);
  const keyOf = (order: string[]): string => spellingKey(order.join(''), rules);
  const solved = new Set([word, ...others].map((answer) => keyOf(tilesOf(answer))));
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const [order, next] = shuffle(tiles, seed);
    if (!solved.has(keyOf(order))) return order;
    seed = next;
  }
  return [...tiles.slice(1), ...tiles.slice(0, 1)];
}
