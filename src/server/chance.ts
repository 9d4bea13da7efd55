import { randomBytes, randomInt } from 'node:crypto';
import type { Seed } from '../engine/random';

export function newSeed(): Seed {
  return randomInt(2 ** 32);
}

export function newSecret(): string {
  return randomBytes(16).toString('base64url');
}
