import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classFormat } from '@/records/classes/class-record';
import { joinCopyFile, makeCopyFile, readCopyFile } from '@/records/copies/copy-file';
import { copyKeysOf, readKey } from '@/records/copies/teacher-key';
import { packFormat } from '@/records/packs/pack-record';
import { newDevice } from '../../support/documents';
import {
  contentsOf,
  keys,
  packOf,
  photosOn,
  put,
  putClass,
  throughFile,
  wordsOn,
} from '../document/support';

const KEY = 'legal winner thank year wave sausage worth useful legal winner thank yellow';
const bytesOf = async (file) => Buffer.from(await makeCopyFile(keys, file).arrayBuffer());

async function saved() {
  const school = newDevice();
  await put(school, packFormat, packOf('otter'));
  await putClass(school, 'Ada');
  return { school, file: (await throughFile(school)).file };
}

test.each([
  [` ${KEY.toUpperCase().replaceAll(' ', ',\n')}. `, KEY],
  [
    KEY.split(' ')
      .map((word, at) => `${at + 1}. ${word}`)
      .join(' '),
    KEY,
  ],
  [KEY.replace('sausage', 'sausag'), { fault: 'word', word: 'sausag' }],
  [KEY.replace(' wave', ''), { fault: 'count', words: 11 }],
  [KEY.replace('yellow', 'year'), { fault: 'checksum' }],
])('%j is read as %j', (typed, read) => expect(readKey(typed)).toEqual(read));

test('a file holds everything and shows nothing', async () => {
  const { school, file } = await saved();
  const [bytes, home] = [await bytesOf(file), newDevice()];
  for (const secret of ['otter', 'JPEG of', 'classes/']) expect(bytes.includes(secret)).toBe(false);
  expect(await throughFile(home, readCopyFile(bytes).pieces)).toMatchObject({
    isChanged: false,
    metDamage: false,
  });
  expect([await contentsOf(home), await photosOn(home)]).toEqual([
    await contentsOf(school),
    ['photo-Ada'],
  ]);
});

test('two devices that write at once heal the file at their next turn, and then leave it alone', async () => {
  const { school, file } = await saved();
  const home = newDevice();
  await throughFile(home, file);
  await put(school, packFormat, packOf('otter', 'badger'));
  await put(home, packFormat, packOf('otter', 'stoat'));
  await throughFile(school, file);
  const overwritten = await throughFile(home, file);
  const healed = await throughFile(school, overwritten.file);
  expect([healed.isChanged, (await throughFile(home, healed.file)).isChanged]).toEqual([
    true,
    false,
  ]);
  expect((await wordsOn(home)).sort()).toEqual(['badger', 'otter', 'stoat']);
});

test('a damaged piece costs only itself, and a device that has it puts it back', async () => {
  const { school, file } = await saved();
  for (const path of ['packs/p', 'photos/photo-Ada']) file.get(keys.nameOf(path))[30] ^= 1;
  const home = newDevice();
  const met = await throughFile(home, file);
  expect([met.metDamage, await wordsOn(home)]).toEqual([true, undefined]);
  await throughFile(home, (await throughFile(school, met.file)).file);
  expect([await wordsOn(home), await photosOn(home)]).toEqual([['otter'], ['photo-Ada']]);
});

test('a file that is cut short is no copy', async () => {
  expect(readCopyFile((await bytesOf((await saved()).file)).subarray(0, 200))).toBeNull();
});

test('a copy of version 1 opens whole, with what was edited and deleted', async () => {
  const { id, pieces } = readCopyFile(readFileSync('tests/fixtures/copy-1.neon-recess'));
  const [own, device] = [copyKeysOf(KEY), newDevice()];
  await device.change((document) => joinCopyFile(own, document, pieces));
  expect(id).toBe(own.id);
  const all = (format) => device.change((document) => document.all(format));
  expect(await all(packFormat)).toMatchObject([
    { name: 'Corrected', entries: [{ word: 'otter' }] },
  ]);
  expect(await all(classFormat)).toMatchObject([{ people: [{ given: 'Ada' }, { given: 'José' }] }]);
  expect(await photosOn(device)).toHaveLength(2);
});
