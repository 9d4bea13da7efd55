import * as v from 'valibot';
import { expect, test } from 'vitest';
import { backupFormat } from '@/features/data/backup-format';
import { classFileFormat } from '@/records/classes/class-file/class-file';
import { makeUserFile, readUserFile } from '@/shared/files/user-file';
import type { SaveFormat } from '@/shared/storage/save-format';

const anything = { key: 'class', migrations: [], schema: v.object({ value: v.unknown() }) };
const saveAndOpen = (value: unknown) => readUserFile(anything, makeUserFile(anything, { value }));
const nested = (depth: number): unknown => (depth === 0 ? 0 : [nested(depth - 1)]);

test.each<[SaveFormat<unknown>, string]>([
  [backupFormat, '['],
  [backupFormat, '{"a":'],
  [classFileFormat, '["\\\\",'],
  [classFileFormat, '["]",'],
])('60 MB of nesting is refused for that reason (%#)', async (format, opening) => {
  const body = opening.repeat(60e6 / opening.length);
  const file = new Blob([`{"neonRecess":"${format.key}","state":`, body]);
  await expect(readUserFile(format, file)).rejects.toMatchObject({ reason: 'file-too-deep' });
});

test('a file may nest 32 deep, the two levels of its wrapping included', async () => {
  expect(await saveAndOpen(nested(30))).toEqual({ value: nested(30) });
  await expect(saveAndOpen(nested(31))).rejects.toMatchObject({ reason: 'file-too-deep' });
});

test('brackets in a text are not nesting', async () => {
  const value = ['\\', '['.repeat(99), `"${'{'.repeat(99)}`];
  expect(await saveAndOpen(value)).toEqual({ value });
});
