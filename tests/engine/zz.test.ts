import { readFileSync } from 'node:fs';
import { test, expect } from 'vitest';
import { cardOf } from '@/engine/study/cards';
import { recall } from '@/engine/questions/recall';
import { spell } from '@/engine/questions/spell';
import { reverse } from '@/engine/questions/reverse';
import { readPack } from '@/records/packs/reader/read-pack';
import { reviewOf } from '@/records/packs/table/review';
test.each(JSON.parse(readFileSync('/work/shared/marking.json', 'utf8')))(
  '$entry $typed',
  async (c) => {
    const list = { language: c.language, anyAccents: c.anyAccents, entries: [] };
    const read = reviewOf(await readPack(`word\thint\n${c.entry}\tsome thing?`)).found[0].entry;
    for (const [n, k, e] of [
      ['recall', recall, { word: c.entry, hint: 'q' }],
      ['spell', spell, { word: c.entry, hint: 'q' }],
      ['read', recall, read],
      ['rev', reverse, { word: 'qq', hint: c.entry }],
    ]) {
      const q = k.reduce(k.start({ cards: [cardOf(list, e)] }), { type: 'answer', given: c.typed });
      expect.soft(q.verdict, n + JSON.stringify(e)).toBe(c.right ? 'right' : 'wrong');
    }
  },
);
import { fileText } from '@/records/packs/reader/open-file';
import { entriesOf } from '@/records/packs/table/review';
test.each(
  Object.entries(JSON.parse(readFileSync('/work/shared/word-lists/expected.json', 'utf8'))),
)('%s', async (f, exp) => {
  const t = await readPack(
    await fileText(
      new Blob([readFileSync('/work/shared/word-lists/' + f)]),
      f.includes('.pl.') ? 'pl' : 'en',
    ),
  );
  expect(
    entriesOf(t, reviewOf(t).found)
      .map((e) => e.word + '|' + e.hint)
      .sort(),
  ).toEqual(exp.map((e) => (e.word ?? e[0]) + '|' + (e.hint ?? e[1] ?? '')).sort());
});
