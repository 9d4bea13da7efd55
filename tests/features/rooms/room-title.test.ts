import { expect, test } from 'vitest';
import { titleOfRoom } from '@/features/teacher/room-title';

test.each([
  ['Room BCDFG', 'otter heron zebra llama', 'otter, heron, zebra… · Room BCDFG'],
  ['Sala BCDFG (2)', 'gato', 'gato · Sala BCDFG (2)'],
  ['Week 3 · Room BCDFG', 'otter', 'Week 3 · Room BCDFG'],
])('a report stored as “%s”, of %s, is called “%s”', (title, words, shown) => {
  expect(titleOfRoom({ title, words: words.split(' ') })).toBe(shown);
});
