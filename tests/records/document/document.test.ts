import { describe, expect, test } from 'vitest';
import { classFormat } from '@/records/classes/class-record';
import { recentlyDeleted } from '@/records/document/deleted';
import { RECORD_FORMATS } from '@/records/document/formats';
import { placesFor } from '@/records/document/rows';
import { packFormat } from '@/records/packs/pack-record';
import { progressFormat } from '@/records/packs/progress-record';
import { reportFormat } from '@/records/results/report-record';
import { readVersioned, unchanged, withVersion } from '@/shared/storage/save-format';
import { newDevice } from '../../support/documents';
import { fixture } from '../../support/fixtures';
import {
  backUp,
  contentsOf,
  DAY,
  edit,
  get,
  join,
  packOf,
  photosOn,
  put,
  putClass,
  restoreOn,
  throughFile,
  wordsOn,
} from './support';

const withWords =
  (...words) =>
  () => ({ entries: packOf(...words).entries });
const released = (format, record) =>
  newDevice(undefined, new Map([[`${format.key}/${record.id}`, withVersion(format, record)]]));
const withPerson =
  (id, fields) =>
  ({ people }) => ({ people: people.map((one) => (one.id === id ? { ...one, ...fields } : one)) });
const without =
  (id) =>
  ({ people }) => ({ people: people.filter((one) => one.id !== id) });
const deletedOn = async (device) => (await device.change(recentlyDeleted)).map(({ name }) => name);
const holds = (device, text) =>
  [...device.stored.values()].some(({ state }) =>
    Buffer.from(state.bytes ?? JSON.stringify(state)).includes(text),
  );

async function twoDevices(clock) {
  const [school, home] = [newDevice(clock), newDevice(clock)];
  await put(school, packFormat, packOf('recieve', 'otter'));
  await putClass(school, 'Ada', 'Bo');
  await join(school, home);
  return [school, home];
}

test.each([
  [
    [undefined, undefined],
    [0, 1],
  ],
  [
    [0, undefined, 1],
    [0, 0.5, 1],
  ],
  [
    [undefined, 0, 1],
    [-0.5, 0, 1],
  ],
  [
    [0, 2, 1],
    [0, 2, 3],
  ],
])('rows at %j are put at %j', (present, places) => expect(placesFor(present)).toEqual(places));

describe.each(RECORD_FORMATS)('$key', (format) => {
  test('what each release stored reaches another device whole, and stays as it was here', async () => {
    for (let version = 1; version <= format.migrations.length + 1; version++) {
      const stored = fixture(format.key, version);
      const { state } = readVersioned(format, stored);
      const [old, other] = [
        newDevice(undefined, new Map([[`${format.key}/${state.id}`, stored]])),
        newDevice(),
      ];
      await join(old, other);
      for (const device of [old, other]) expect(await get(device, format, state.id)).toEqual(state);
    }
  });
});

test('a migration that is interrupted leaves what was stored as it was', async () => {
  const device = released(packFormat, packOf('otter'));
  const before = new Map(device.stored);
  await expect(
    device.change((document) => document.paths().then(() => Promise.reject(new Error('closed')))),
  ).rejects.toThrow();
  expect(device.stored).toEqual(before);
  await throughFile(device);
  expect(await wordsOn(device)).toEqual(['otter']);
});

test('a device that migrates the same old pack later undoes no correction', async () => {
  for (let tries = 0; tries < 20; tries++) {
    const [school, home] = [
      released(packFormat, packOf('recieve', 'otter')),
      released(packFormat, packOf('recieve', 'otter')),
    ];
    await edit(school, packFormat, 'p', () => ({
      name: 'Week 4',
      entries: [
        { word: 'receive', hint: '' },
        { word: 'otter', hint: 'It floats.' },
      ],
    }));
    const corrected = await get(school, packFormat, 'p');
    await join(school, home);
    expect(await get(home, packFormat, 'p')).toEqual(corrected);
  }
});

test('edits to two fields of one pupil are both kept, with her photo', async () => {
  const [school, home] = await twoDevices();
  await edit(school, classFormat, 'c', withPerson('Ada', { family: 'Testwell' }));
  await edit(home, classFormat, 'c', withPerson('Ada', { note: 'AY-da' }));
  await join(school, home);
  expect((await get(home, classFormat, 'c')).people[0]).toMatchObject({
    family: 'Testwell',
    note: 'AY-da',
  });
  expect(await photosOn(home)).toEqual(['photo-Ada', 'photo-Bo']);
});

test('an editor that began before another device’s edit does not undo it', async () => {
  const [school] = await twoDevices();
  const began = await get(school, packFormat, 'p');
  await edit(school, packFormat, 'p', withWords('recieve', 'otter', 'badger'));
  await school.change((document) => document.put(packFormat, packOf('receive', 'otter'), began));
  expect(await wordsOn(school)).toEqual(['receive', 'otter', 'badger']);
});

test('a result that was removed, or a report that was deleted, does not come back by arriving again', async () => {
  const [device, report] = [newDevice(), fixture('reports', 2).state];
  await put(device, reportFormat, report);
  await put(device, reportFormat, { ...report, attempts: report.attempts.slice(1) });
  await put(device, reportFormat, report);
  expect((await get(device, reportFormat, report.id)).attempts).toEqual(report.attempts.slice(1));
  await device.change((document) => document.remove(report.id));
  await put(device, reportFormat, report);
  expect(await get(device, reportFormat, report.id)).toBeNull();
});

test('a deleted pack comes back with its progress, on any device', async () => {
  const [school, home] = await twoDevices();
  await put(school, progressFormat, { ...fixture('progress').state, id: 'p' });
  const before = await contentsOf(school);
  await school.change((document) => document.remove('p'));
  await join(school, home);
  expect([await wordsOn(home), await deletedOn(home)]).toEqual([undefined, ['Week 3']]);
  await home.change((document) => document.bringBack('packs/p'));
  await join(school, home);
  expect([await contentsOf(school), await deletedOn(school)]).toEqual([before, []]);
});

test('after 30 days a pupil leaves both devices for good, with her photo, and an old file does not bring her back', async () => {
  const clock = { now: Date.now() };
  const [school, home] = await twoDevices(clock);
  await edit(school, classFormat, 'c', withPerson('Bo', { family: 'Secretname' }));
  const { file } = await throughFile(school);
  await edit(school, classFormat, 'c', without('Bo'));
  await join(school, home);
  clock.now += 29 * DAY;
  await home.change((document) => document.tidy());
  expect([await deletedOn(home), await photosOn(home)]).toEqual([
    ['Bo Secretname'],
    ['photo-Ada', 'photo-Bo'],
  ]);

  clock.now += DAY;
  await school.change((document) => document.tidy());
  await join(school, home);
  for (const device of [school, home]) {
    await throughFile(device, file);
    expect([await deletedOn(device), await photosOn(device), holds(device, 'Secretname')]).toEqual([
      [],
      ['photo-Ada'],
      false,
    ]);
  }
});

test('what one device brought back outlasts its purging by another', async () => {
  const clock = { now: Date.now() };
  const [school, home] = await twoDevices(clock);
  await school.change((document) => document.remove('c'));
  await join(school, home);
  await home.change((document) => document.bringBack('classes/c'));
  clock.now += 31 * DAY;
  await school.change((document) => document.tidy());
  await join(school, home);
  expect((await get(school, classFormat, 'c')).people).toHaveLength(2);
  expect(await photosOn(school)).toHaveLength(2);
});

test('a record that a later version has edited is kept as it was, and is not written over', async () => {
  const [school, home] = await twoDevices();
  const later = { ...packFormat, migrations: [...packFormat.migrations, unchanged] };
  const history = await home.change((document) => document.historyOf('packs/p'));
  history.write(later, new Map([['', { name: '' }]]), new Map([['', { name: 'Later' }]]), 0);
  await school.change((document) => document.join('packs/p', history.bytes, 'file'));
  expect(await get(school, packFormat, 'p')).toEqual(packOf('recieve', 'otter'));
  await expect(put(school, packFormat, packOf('cat'))).rejects.toMatchObject({
    name: 'VersionError',
  });
});

describe.each([true, false])('restoring a backup (with history: %j)', (hasHistory) => {
  async function changedSince(clock) {
    const [device] = await twoDevices(clock);
    const backup = await backUp(device, hasHistory);
    await edit(device, packFormat, 'p', () => ({
      entries: [
        { word: 'receive', hint: '' },
        { word: 'otter', hint: 'It floats.' },
      ],
    }));
    await device.change((document) => document.remove('c'));
    return { device, backup };
  }

  test('lists what she has since deleted or changed, and leaves it so', async () => {
    const { device, backup } = await changedSince();
    const before = await contentsOf(device);
    expect(await restoreOn(device, backup)).toEqual([
      ['deleted', '7B', false],
      ['changed', 'otter', false],
      ['deleted', 'recieve', false],
    ]);
    expect(await contentsOf(device)).toEqual(before);
  });

  test.each([0, 31])('brings back what she ticks, after %i days', async (days) => {
    const clock = { now: Date.now() };
    const { device, backup } = await changedSince(clock);
    clock.now += days * DAY;
    await device.change((document) => document.tidy());
    await restoreOn(device, backup, '7B', 'otter', 'recieve');
    expect((await get(device, packFormat, 'p')).entries).toEqual(
      expect.arrayContaining(packOf('recieve', 'receive', 'otter').entries),
    );
    expect((await get(device, classFormat, 'c')).people.map(({ given }) => given)).toEqual([
      'Ada',
      'Bo',
    ]);
  });

  test('adds all of it to an empty device, but for what she unticks, and only once', async () => {
    const { backup } = await changedSince();
    const device = newDevice();
    expect(await restoreOn(device, backup, '7B')).toEqual([
      ['adds', '7B', true],
      ['adds', 'Week 3', true],
    ]);
    expect(await restoreOn(device, backup, '7B')).toEqual([['adds', '7B', true]]);
    expect(await wordsOn(device)).toEqual(['recieve', 'otter']);
  });
});

test('a typo that was corrected before there was any history is not put beside its correction', async () => {
  const backup = await backUp(released(packFormat, packOf('recieve', 'otter')), false);
  const device = released(packFormat, packOf('receive'));
  expect(await restoreOn(device, backup)).toEqual([
    ['deleted', 'recieve', false],
    ['adds', 'otter', true],
  ]);
  expect((await wordsOn(device)).sort()).toEqual(['otter', 'receive']);
});
