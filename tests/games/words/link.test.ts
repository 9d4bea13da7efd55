import fc from 'fast-check';
import { expect, test } from 'vitest';
import { challengeLinkFormat } from '@/games/words/side-games/challenge-link';
import { packLinkFormat } from '@/records/packs/pack-link-format';
import { Refusal } from '@/shared/files/refusal';
import { makeFragment, parseFragment } from '@/shared/sharing/link';

const text = fc.string({ unit: 'grapheme', maxLength: 12 });
const word = text.map((rest) => `a ${rest}`);
const language = fc.constantFrom('en', 'es', 'fr', 'pt-BR', 'sr-Latn');
const extras = fc.record(
  { also: fc.array(text), sentence: text, picture: fc.constant('🦦') },
  { requiredKeys: [] },
);
const challenges = fc.record({ id: fc.string(), word, hint: text, language });
const packs = fc.record({
  name: text,
  language,
  entries: fc.array(fc.oneof(fc.tuple(word, text), fc.tuple(word, text, extras)), { minLength: 1 }),
});

const OTTER = { id: 'x', word: 'otter', hint: 'It floats.', language: 'en' };
const fragment = makeFragment(challengeLinkFormat, OTTER);
const open = (given) => parseFragment(challengeLinkFormat, given);

test.each([
  [challengeLinkFormat, challenges],
  [packLinkFormat, packs],
])('a $key comes back from an address as it was', (format, data) => {
  fc.assert(
    fc.property(data, (sent) => {
      const { hash } = new URL(`https://example.org/#${makeFragment(format, sent)}`);
      expect(parseFragment(format, hash)).toEqual(sent);
    }),
    { seed: 1 },
  );
});

test('the word cannot be read in the link, even through base64', () => {
  expect(fragment + Buffer.from(fragment.slice(2), 'base64url')).not.toMatch(/otter|floats/i);
});

test.each(['.', ').', ' ', '>'])('a link followed by "%s" in a message still opens', (after) => {
  expect(open(fragment + after)).toEqual(OTTER);
});

test('a link cut anywhere is refused as damaged', () => {
  for (let length = 0; length < fragment.length; length++) {
    expect(open(fragment.slice(0, length)).reason).toBe('link-damaged');
  }
});

test('a changed link is refused or means the same', () => {
  fc.assert(
    fc.property(fc.nat(fragment.length), fc.nat(3), fc.string(), (at, cut, put) => {
      const opened = open(fragment.slice(0, at) + put + fragment.slice(at + cut));
      expect(opened instanceof Refusal ? OTTER : opened).toEqual(OTTER);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a later version and another kind of link are told apart from a good one', () => {
  expect(open(`3${fragment.slice(1)}`).reason).toBe('link-newer');
  expect(parseFragment(packLinkFormat, fragment).reason).toBe('link-damaged');
});

test('a link is written in the present version, even one that version 1 could hold', () => {
  expect(makeFragment(packLinkFormat, { name: '', language: 'es', entries: [['ñu', '']] })).toMatch(
    /^3\./,
  );
});

test.each([{ language: 'not a tag' }, { language: 'uk' }])(
  'a challenge in %j is refused',
  (change) => {
    expect(open(makeFragment(challengeLinkFormat, { ...OTTER, ...change })).reason).toBe(
      'link-damaged',
    );
  },
);
