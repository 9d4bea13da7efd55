import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { newPerson } from '@/engine/people/people';
import { USUAL_RULES } from '@/engine/room/setup';
import { dealTogether } from '@/engine/room/together/together-deal';
import { dealFaces, roundOfFace } from '@/engine/room/who/who-deal';
import { SHAPES } from '@/engine/room/who/who-rules';
import { dealWordRounds, ROOM_WAYS } from '@/engine/room/words/word-deal';
import { entryKey, withDistinctKeys } from '@/engine/study/cards';
import { setupSchema } from '@/protocol/room-setup';

const listOf = (...entries) => ({
  language: 'en',
  entries: entries.map((entry) => entry.split(':')).map(([word, hint = '']) => ({ word, hint })),
});

test('a mix takes the four ways in turn', () => {
  const list = listOf('otter:a', 'heron:b', 'zebra:c', 'llama:d', 'gecko:e');
  expect(dealWordRounds(list, 'mix', 9, 3).map(({ kind }) => kind)).toEqual([
    'pick',
    'unscramble',
    'hangman',
    'spell',
    'pick',
  ]);
});

test.each([
  ['hangman', listOf('猫', '犬'), 0],
  ['spell', listOf('猫', '犬'), 2],
  ['mix', listOf('猫', '犬'), 2],
  ['unscramble', listOf('aa', 'I', 'at'), 1],
  ['pick', listOf('otter:It swims'), 0],
  ['pick', listOf('big:huge', 'large:huge'), 0],
  ['pick', listOf('cat', 'dog'), 2],
])('%s asks only what it can of %j', (way, list, rounds) => {
  expect(dealWordRounds(list, way, 9, 1)).toHaveLength(rounds);
});

test('whatever is dealt is a setup that the server takes, with each entry once', () => {
  const entry = fc.record({
    word: fc.stringMatching(/^[a-cé ]{0,3}[ab]$/),
    hint: fc.constantFrom('', 'x', 'y', 'z'),
  });
  fc.assert(
    fc.property(
      fc.array(entry, { maxLength: 40 }),
      fc.constantFrom(...ROOM_WAYS),
      fc.nat(),
      (entries, way, seed) => {
        const list = { language: 'fr', entries: withDistinctKeys(entries) };
        for (const rounds of [dealWordRounds(list, way, 10, seed), dealTogether(list, 10, seed)]) {
          const words = rounds
            .flatMap(({ card, cards }) => cards ?? card)
            .map((card) => entryKey(card));
          if (way !== 'reverse') expect(new Set(words).size).toBe(words.length);
          expect(v.is(setupSchema, { rules: USUAL_RULES, rounds })).toBe(rounds.length > 0);
        }
      },
    ),
  );
});

const peopleOf = (...names) =>
  names.map((given, at) =>
    newPerson(`p${at}`, { given, photoId: given === 'Di' ? null : 'photo' }),
  );

test('each face comes once, among four different names, and the server hears only a shape', () => {
  const people = peopleOf('Ana', 'Ana', 'Ben', 'Cy', 'Di');
  const nameOf = (id) => people.find((person) => person.id === id).given;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const faces = dealFaces(people, 9, seed);
      expect(faces.map(({ personId }) => personId).sort()).toEqual(['p0', 'p1', 'p2', 'p3']);
      for (const face of faces) {
        expect(face.options.map(nameOf).sort()).toEqual(['Ana', 'Ben', 'Cy', 'Di']);
        expect(roundOfFace(face)).toEqual({
          game: 'who',
          answer: SHAPES[face.options.indexOf(face.personId)],
        });
      }
    }),
  );
});

test('three names are too few', () => {
  expect(dealFaces(peopleOf('Ana', 'Ana', 'Ben', 'Cy'), 9, 1)).toEqual([]);
});
