import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isListKnown, rankedList } from '@/engine/words/list-length';
import released from '../../word-lists/released.json';

function listOf(name) {
  const [language, category, level] = name.split(/[/-]/);
  const entries = JSON.parse(readFileSync(`public/word-lists/${name}.json`, 'utf8'));
  return { entries, choice: { game: 'words', language, category, level } };
}

test.each(Object.entries(released))(
  'a ticket with no length is dealt %s as it was released',
  (name, { length }) => {
    const { entries, choice } = listOf(name);
    expect(rankedList(entries, choice)).toEqual(entries.slice(0, length));
  },
);

test.each([
  [35, false],
  [36, true],
  [60, true],
  [10_000, false],
])('a client that has %s of the easy animals gets a ticket: %s', (listLength, expected) => {
  const { entries, choice } = listOf('en/animals-easy');
  expect(isListKnown(entries, { ...choice, listLength })).toBe(expected);
});
