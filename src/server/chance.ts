import { randomBytes, randomInt } from 'node:crypto';
import type { Seed } from '@/engine/random';

/** No vowels, so that a code spells nothing and has no I or O to take for a digit. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

export function newCode(length: number): string {
  const letter = (): string => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length));
  const code = Array.from({ length }, letter).join('');
  return /KKK|FCK/.test(code) ? newCode(length) : code;
}

export function randomSeed(): Seed {
  return randomInt(2 ** 32);
}

export function randomSecret(): string {
  return randomBytes(16).toString('base64url');
}
