import * as v from 'valibot';
import { expect, test } from 'vitest';
import { count, validItemsOf } from '@/protocol/schemas';
import { makeSave, parseSave } from '@/shared/storage/save-format';

const format = {
  key: 'test',
  migrations: [({ top }) => ({ highest: top }), ({ highest }) => ({ best: highest })],
  schema: v.object({ best: v.fallback(count, 0), rows: validItemsOf(v.string()) }),
};

test.each([
  ['a sound save', makeSave(format, { best: 3, rows: ['a'] }), 'ok', { best: 3, rows: ['a'] }],
  ['version 1, through both steps', '{"version":1,"state":{"top":5}}', 'ok', { best: 5, rows: [] }],
  ['version 2, through one', '{"version":2,"state":{"highest":5}}', 'ok', { best: 5, rows: [] }],
  ['a missing field', '{"version":3,"state":{"rows":["a"]}}', 'ok', { best: 0, rows: ['a'] }],
  [
    'a wrong type',
    '{"version":3,"state":{"best":"x","rows":["a"]}}',
    'repaired',
    { best: 0, rows: ['a'] },
  ],
  [
    'one bad row',
    '{"version":3,"state":{"rows":["a",7,"b"]}}',
    'repaired',
    { best: 0, rows: ['a', 'b'] },
  ],
  [
    'rows that are no list',
    '{"version":3,"state":{"rows":{"a":1}}}',
    'repaired',
    { best: 0, rows: [] },
  ],
  ['a later version of any shape', '{"version":4,"data":7}', 'newer', null],
  ['broken JSON', '{"version":3,', 'damaged', null],
  ['no version', '{"state":{}}', 'damaged', null],
  ['a state that is a list', '{"version":3,"state":[]}', 'damaged', null],
  ['null', 'null', 'damaged', null],
])('reads %s', (_, text, status, state) => {
  expect(parseSave(format, text)).toEqual({ status, state });
});
