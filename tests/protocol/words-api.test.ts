import { expect, test } from 'vitest';
import { ALLOWED_WORDS } from '@/protocol/allowed-words';
import { isFitForChildren } from '@/protocol/child-safe';
import { askForWord, isFinalReply } from '@/protocol/words-api';

/** A service that knows every word, and gives each these definitions. */
const defining =
  (...definitions: string[]) =>
  (address: string) =>
    Promise.resolve(
      Response.json({
        word: /\/words\/([a-z]+)$/.exec(address)?.[1],
        results: definitions.map((definition) => ({ definition })),
      }),
    );

test('the allowed words are plain, in order, and pass the screen for definitions', () => {
  expect(ALLOWED_WORDS).toEqual([...new Set(ALLOWED_WORDS)].sort());
  expect(ALLOWED_WORDS.filter((word) => !/^[a-z]{3,12}$/.test(word))).toEqual([]);
  expect(ALLOWED_WORDS.filter((word) => !isFitForChildren(word))).toEqual([]);
});

test('a hard word is chosen from the list, and the service defines it', async () => {
  const entry = await askForWord('hard', 'key', defining('a thing'));
  expect(entry?.hints).toEqual(['a thing']);
  expect(entry?.word).toMatch(/^[a-z]{7,12}$/);
  expect(ALLOWED_WORDS).toContain(entry?.word);
});

test('an allowed word is refused for one unfit definition', async () => {
  expect(await askForWord('hard', 'key', defining('a thing', 'an offensive term'))).toBeNull();
});

test.each([
  ['1', false],
  ['', false],
  ['0', true],
  ['-1', true],
])('with a remaining quota of "%s", stopping is %s', (left, stops) => {
  const headers = { 'x-ratelimit-requests-remaining': left };
  expect(isFinalReply(new Response(null, { headers }))).toBe(stops);
});
