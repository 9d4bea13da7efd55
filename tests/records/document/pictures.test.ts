import * as v from 'valibot';
import { expect, test } from 'vitest';
import { homeworkFormat } from '@/records/homework/homework-record';
import { packFormat } from '@/records/packs/pack-record';
import { pictureOf } from '@/shared/pictures/picture-ids';
import { newDevice } from '../../support/documents';
import { DAY, join, packOf, photosOn, put } from './support';

const picture = pictureOf(new Uint8Array([1, 2, 3]).buffer);
const entries = [{ word: 'cell', hint: '', image: { id: picture.id, description: 'A blob' } }];
const pack = { ...packOf(), entries };
const drafts = { key: 'pack-drafts', migrations: [], schema: v.any() };
const homework = {
  id: 'h',
  seed: 'a'.repeat(64),
  assignment: {
    title: 'Cells',
    list: { language: 'en', entries },
    ways: ['spell'],
    supports: {},
    setAt: 1,
    dueAt: null,
    label: 'l',
    publicKey: 'b'.repeat(64),
  },
};

async function withPicture() {
  const clock = { now: Date.now() };
  const device = newDevice(clock);
  await device.change((document) => document.putPicture(picture));
  async function heldAfter(days) {
    clock.now += days * DAY;
    await device.change((document) => document.tidy());
    await device.change((document) => document.dropUnusedPhotos());
    return (await photosOn(device)).includes(picture.id);
  }
  return { device, heldAfter };
}

test('a picture that nothing came to use goes after 30 days', async () => {
  const { heldAfter } = await withPicture();
  expect([await heldAfter(29), await heldAfter(1)]).toEqual([true, false]);
});

test.each([
  ['pack', packFormat, pack],
  ['homework', homeworkFormat, homework],
])('the picture of a %s stays until 30 days after that is deleted', async (_, format, record) => {
  const { device, heldAfter } = await withPicture();
  await put(device, format, record);
  expect(await heldAfter(400)).toBe(true);
  await device.change((document) => document.remove(record.id));
  expect([await heldAfter(29), await heldAfter(1)]).toEqual([true, false]);
});

test('a draft keeps its picture for as long as it lasts', async () => {
  const { device, heldAfter } = await withPicture();
  await device.change(({ stored }) => stored.put(drafts, { id: '/packs/new', rows: [entries] }));
  expect(await heldAfter(400)).toBe(true);
  await device.change(({ stored }) => stored.remove(drafts, '/packs/new'));
  expect(await heldAfter(30)).toBe(false);
});

test('a picture goes into her copy', async () => {
  const { device, heldAfter } = await withPicture();
  await put(device, packFormat, pack);
  await heldAfter(31);
  const home = newDevice();
  await join(device, home);
  expect(await photosOn(home)).toEqual([picture.id]);
});
