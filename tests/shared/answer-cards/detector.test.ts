import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { MAX_CARDS, mirrored, patternOf, turnsOf } from '@/shared/answer-cards/markers';
import { readClasses } from '../../../scripts/bench/cards/classroom';
import { drawings } from './drawings';

const patterns = Array.from({ length: MAX_CARDS }, (_, at) => patternOf(at + 1));

test('cards that have been printed keep their markers', () => {
  expect(
    createHash('sha256').update(patterns.join()).digest('hex').slice(0, 16),
  ).toMatchInlineSnapshot(`"4f5d617c9afd5dea"`);
});

test('any two looks of the 60 markers differ in 8 cells, and in 6 from a mirror image', () => {
  const looks = patterns.flatMap(turnsOf);
  const nearest = (pattern, others) =>
    Math.min(
      ...others
        .filter((other) => other !== pattern)
        .map((other) => other.filter((cell, at) => cell !== pattern[at]).length),
    );
  expect(looks).toHaveLength(240);
  expect(Math.min(...looks.map((look) => nearest(look, looks)))).toBe(8);
  expect(Math.min(...looks.map((look) => nearest(mirrored(look), looks)))).toBe(6);
});

test('every card in plain sight is read, and none wrongly', () => {
  const { inPlainSight, readAfter, wrong } = readClasses({ seed: 1, drawings }, 4, 16, {
    untilRead: true,
  });
  expect(inPlainSight).toBeGreaterThan(40);
  expect(readAfter).toHaveLength(inPlainSight);
  expect(wrong).toBe(0);
});

test.each([
  { fault: 'half-way' },
  { fault: 'half-hidden' },
  { fault: 'mirrored' },
  { pupils: 0, posters: 30 },
])('nothing is guessed from %o', (scene) => {
  expect(readClasses({ seed: 1, drawings, ...scene }, 1, 4).answers).toBe(0);
});
