import { expect, test } from 'vitest';
import { classFormat } from '@/records/classes/class-record';
import { closeCopy, fetchChanges, openCopy, sendChanges } from '@/records/copies/copy-client';
import { copyKeysOf, newKey } from '@/records/copies/teacher-key';
import { packFormat } from '@/records/packs/pack-record';
import { contentsOf, DAY, edit, get, packOf, photosOn, put, wordsOn } from '../document/support';
import { adding, teacher } from './support';

test('the key alone brings everything, and the server holds no name or photo', async () => {
  const { school, device, pieces } = await teacher();
  const home = device();
  await home.sync();
  expect(await contentsOf(home)).toEqual(await contentsOf(school));
  expect(await photosOn(home)).toEqual(['photo-Ada', 'photo-Bo']);
  for (const secret of ['otter', 'JPEG of', 'classes/'])
    expect(Buffer.concat(await pieces()).includes(secret)).toBe(false);
});

test('a change wakes the other device, and costs the same in a pack of 2,000', async () => {
  const { school, device, pieces } = await teacher();
  await put(school, packFormat, packOf(...Array.from({ length: 2000 }, (_, at) => `word${at}`)));
  const home = device();
  for (const one of [school, home]) await one.sync();
  const woken = home.copy.waitForChange(new AbortController().signal);
  await edit(school, packFormat, 'p', adding('badger'));
  await school.sync();
  await woken;
  await home.sync();
  expect((await wordsOn(home)).at(-1)).toBe('badger');
  expect((await pieces()).at(-1).length).toBeLessThan(200);
});

test('the copy does not grow with every edit', async () => {
  const { school, device, pieces } = await teacher();
  for (let edits = 1; edits <= 100; edits++) {
    await edit(school, packFormat, 'p', () => ({ name: `Week ${edits}` }));
    await school.sync();
  }
  expect((await pieces()).length).toBeLessThan(25);
  const home = device();
  await home.sync();
  expect((await get(home, packFormat, 'p')).name).toBe('Week 100');
});

test('an edit whose reply was lost is sent again, and counts once', async () => {
  const { school, device, network } = await teacher();
  await edit(school, packFormat, 'p', adding('badger'));
  network.fails = (request) => request.startsWith('POST');
  await expect(school.sync()).rejects.toMatchObject({ reason: 'no-answer' });
  network.fails = () => false;
  const home = device();
  for (const one of [school, home]) await one.sync();
  expect(await wordsOn(home)).toEqual(['otter', 'badger']);
});

test('after 30 days a pupil and her photo have left the server, and the other device', async () => {
  const { school, device, clock, opened } = await teacher();
  const home = device();
  await edit(school, classFormat, 'c', ({ people }) => ({ people: people.slice(0, 1) }));
  for (const one of [school, home]) await one.sync();
  expect((await opened()).includes('JPEG of Bo')).toBe(true);
  clock.now += 30 * DAY;
  await school.change((document) => document.tidy());
  for (const one of [school, home]) await one.sync();
  expect([(await opened()).includes('JPEG of Bo'), (await opened()).includes('\x02Bo')]).toEqual([
    false,
    false,
  ]);
  expect(await photosOn(home)).toEqual(['photo-Ada']);
});

test('a damaged piece is told of, and a device that has it sends it again', async () => {
  const { school, device, keys } = await teacher();
  const { changes } = await fetchChanges(keys, { fetchedTo: 0, sentTo: 0 });
  await sendChanges(keys, {
    after: changes.at(-1).seq,
    changes: [{ name: keys.nameOf('packs/p'), sealed: 'AAAA', replaces: true }],
  });
  const home = device();
  await home.sync();
  expect([home.copy.metDamage, await wordsOn(home)]).toEqual([true, undefined]);
  for (const one of [school, home]) await one.sync();
  expect(await wordsOn(home)).toEqual(['otter']);
});

test.each(['copy-deleted', 'key-changed'])(
  'no device puts back a copy after %s',
  async (reason) => {
    const { school, device, keys, pieces } = await teacher();
    await closeCopy(keys, reason);
    for (const one of [school, device()])
      await expect(one.sync()).rejects.toMatchObject({ reason });
    const reopened = await openCopy(keys, true)
      .then(school.sync)
      .then(pieces)
      .catch((error) => error.reason);
    expect(reopened).toEqual(reason === 'key-changed' ? reason : Array(4).fill(expect.anything()));
  },
);

test('a full copy refuses more, and the edit waits on the device', async () => {
  const { school } = await teacher({ limits: { copyBytes: 3000 } });
  await put(school, packFormat, packOf(...Array.from({ length: 200 }, (_, at) => `word${at}`)));
  for (let tries = 0; tries < 2; tries++)
    await expect(school.sync()).rejects.toMatchObject({ reason: 'copy-full' });
  expect(await wordsOn(school)).toHaveLength(200);
});

test('only staff start a copy, and only its key reads one', async () => {
  const { keys } = await teacher();
  const other = { id: keys.id, token: copyKeysOf(newKey()).token };
  await expect(fetchChanges(other, { fetchedTo: 0, sentTo: 0 })).rejects.toMatchObject({
    reason: 'not-owner',
  });
  await expect(teacher({ staffPasscode: 'a long passcode' })).rejects.toMatchObject({
    reason: 'staff-only',
  });
});
