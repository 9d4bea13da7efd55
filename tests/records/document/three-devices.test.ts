import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newPerson } from '@/engine/people/people';
import { classFormat, photoFormat } from '@/records/classes/class-record';
import { ServerCopy } from '@/records/copies/server-copy';
import { copyKeysOf, newKey } from '@/records/copies/teacher-key';
import { packFormat } from '@/records/packs/pack-record';
import { serve } from '../../server/support/serve';
import { connectTo } from '../../support/device';
import { newDevice } from '../../support/documents';
import {
  backUp,
  contentsOf,
  DAY,
  edit,
  get,
  join,
  packOf,
  photoOf,
  photosOn,
  put,
  putClass,
  restoreOn,
  throughFile,
} from './support';

const FIELDS = ['family', 'note', 'memo'];
const MOVES = [
  'add word',
  'add word',
  'delete word',
  'add pupil',
  'edit pupil',
  'edit pupil',
  'delete pupil',
  'add pack',
  'delete pack',
  'back up',
  'restore',
  'sync',
  'sync',
  'join',
  'old file',
  'wait',
];
const steps = fc.array(
  fc.record({ move: fc.constantFrom(...MOVES), at: fc.nat(2), pick: fc.nat(99) }),
  { minLength: 15, maxLength: 45 },
);

test('three devices that edit, delete, restore and join in any order end alike, with nothing lost or back from the dead', async () => {
  connectTo(await serve({ limits: { newCopies: { most: 1000, each: 1000, seconds: 60 } } }));
  const history = fc.asyncProperty(steps, async (moves) => {
    const clock = { now: Date.now() };
    const devices = [0, 1, 2].map(() => newDevice(clock));
    const keys = copyKeysOf(newKey());
    const copies = devices.map((device) => new ServerCopy(keys, device.change));
    const [added, deleted, edits, backups, files] = [
      new Set(['Ada', 'otter', 'p']),
      new Set(),
      new Map(),
      [],
      [],
    ];
    await put(devices[0], packFormat, packOf('otter'));
    await putClass(devices[0], 'Ada');
    for (const other of devices.slice(1)) await join(devices[0], other);

    for (const [step, { move, at, pick }] of moves.entries()) {
      const device = devices[at];
      const name = `n${step}`;
      const oneOf = (items) => items[pick % items.length];
      const [{ entries }, { people }] = [
        await get(device, packFormat, 'p'),
        await get(device, classFormat, 'c'),
      ];
      const [entry, person] = [oneOf(entries), oneOf(people)];
      const pack = oneOf(
        (await device.change((document) => document.all(packFormat))).filter(
          ({ id }) => id !== 'p',
        ),
      );
      if (move.startsWith('add')) added.add(name);

      if (move === 'add word')
        await edit(device, packFormat, 'p', () => ({
          entries: [...entries, { word: name, hint: '' }],
        }));
      if (move === 'add pack') await put(device, packFormat, { ...packOf('cat'), id: name });
      if (move === 'add pupil') {
        await device.change(async (document) => {
          await document.put(photoFormat, photoOf(name));
          const pupil = newPerson(name, { given: name, photoId: photoOf(name).id });
          await document.put(classFormat, {
            ...(await document.get(classFormat, 'c')),
            people: [...people, pupil],
          });
        });
      }
      if (move === 'edit pupil' && person) {
        // Each device has a field of its own, so no edit has a right to undo another.
        edits.set(`${person.id} ${FIELDS[at]}`, name);
        await edit(device, classFormat, 'c', () => ({
          people: people.map((one) => (one === person ? { ...one, [FIELDS[at]]: name } : one)),
        }));
      }
      if (move === 'delete word' && entry) {
        deleted.add(entry.word);
        await edit(device, packFormat, 'p', () => ({
          entries: entries.filter((one) => one !== entry),
        }));
      }
      if (move === 'delete pupil' && person) {
        deleted.add(person.id);
        await edit(device, classFormat, 'c', () => ({
          people: people.filter((one) => one !== person),
        }));
      }
      if (move === 'delete pack' && pack) {
        deleted.add(pack.id);
        await device.change((document) => document.remove(pack.id));
      }
      if (move === 'back up') {
        backups.push(await backUp(device, pick % 3 > 0));
        files.push((await throughFile(device)).file);
      }
      if (move === 'restore' && backups.length > 0) await restoreOn(device, oneOf(backups));
      if (move === 'old file' && files.length > 0) await throughFile(device, oneOf(files));
      if (move === 'sync') await copies[at].sync();
      if (move === 'join') await join(device, devices[(at + 1) % 3]);
      if (move === 'wait') {
        clock.now += 20 * DAY;
        await device.change((document) => document.tidy());
      }
    }

    const fresh = newDevice(clock);
    for (const copy of [...copies, ...copies, new ServerCopy(keys, fresh.change)])
      await copy.sync();
    const ending = await contentsOf(fresh);
    const [{ people }, { entries }] = [
      await get(fresh, classFormat, 'c'),
      await get(fresh, packFormat, 'p'),
    ];
    const packs = await fresh.change((document) => document.all(packFormat));
    const present = [
      ...people.map(({ id }) => id),
      ...entries.map(({ word }) => word),
      ...packs.map(({ id }) => id),
    ];
    expect(present.sort()).toEqual([...added].filter((one) => !deleted.has(one)).sort());
    for (const person of people)
      for (const field of FIELDS)
        expect(person[field]).toBe(edits.get(`${person.id} ${field}`) ?? '');
    for (const device of [...devices, fresh]) {
      expect(await contentsOf(device)).toEqual(ending);
      expect(await photosOn(device)).toEqual(
        expect.arrayContaining(people.map(({ photoId }) => photoId)),
      );
    }
  });
  await fc.assert(history, { numRuns: Number(process.env.RUNS ?? 40) });
}, 600_000);
