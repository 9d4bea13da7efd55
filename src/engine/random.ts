/** The whole state of the generator, a 32-bit integer. Every draw returns the next one. */
export type Seed = number;

/** A whole number from 0 to `bound - 1`, by Mulberry32. */
export function randomBelow(bound: number, seed: Seed): [number, Seed] {
  const next = (seed + 0x6d2b79f5) >>> 0;
  let bits = Math.imul(next ^ (next >>> 15), next | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return [Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * bound), next];
}

export function pick<T>(items: readonly T[], seed: Seed): [T | undefined, Seed] {
  const [index, next] = randomBelow(items.length, seed);
  return [items[index], next];
}

export function shuffle<T>(items: readonly T[], seed: Seed): [T[], Seed] {
  const shuffled: T[] = [];
  for (const item of items) {
    const [place, next] = randomBelow(shuffled.length + 1, seed);
    shuffled.splice(place, 0, item);
    seed = next;
  }
  return [shuffled, seed];
}

/** The same seed for the same text, on every device. */
export function seedOf(text: string): Seed {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0, 0);
}
