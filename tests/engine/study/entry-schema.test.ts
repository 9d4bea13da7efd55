import * as v from 'valibot';
import { expect, test } from 'vitest';
import { cardOf } from '@/engine/study/cards';
import { cardSchema } from '@/engine/study/entry-schema';
import { assignmentSchema } from '@/records/homework/homework-record';
import { packLinkFormat, toShared } from '@/records/packs/pack-link-format';
import { packFormat } from '@/records/packs/pack-record';
import { read } from '../../features/packs/editor/reading';
import { fixture } from '../../support/fixtures';

const others = Array.from({ length: 101 }, (_, at) => `cat${at}`).join('; ');

test.each([
  ['101 other answers', `cat\tA pet.\t${others}`],
  [
    'the longest word and hint, in letters of four parts',
    `${'a\u0316\u0317\u0318'.repeat(60)}\t${'b\u0316\u0317\u0318'.repeat(300)}\t`,
  ],
])('an entry with %s is read, stored, shared, set and played whole', async (_, row) => {
  const [{ word, hint, also }] = (await read(`word\thint\talso\n${row}`)).entries;
  const entries = [{ word, hint, ...(also && { also }) }];
  const pack = { id: 'p', name: 'Pack', language: 'en', entries };
  const assignment = { ...fixture('homework-link').state, ways: ['spell'], list: pack };
  expect([word, hint, also?.join('; ') ?? ''].join('\t')).toBe(row);
  expect(v.parse(packFormat.schema, pack).entries).toEqual(entries);
  expect(v.parse(packLinkFormat.schema, toShared(pack))).toEqual(toShared(pack));
  expect(v.parse(assignmentSchema, assignment).list.entries).toEqual(entries);
  expect(v.parse(cardSchema, cardOf(pack, entries[0]))).toMatchObject(entries[0]);
});
