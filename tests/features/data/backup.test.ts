import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contentOf, readBackup } from '@/features/data/backup-file';
import { backupFormat, makeBackup } from '@/features/data/backup-format';
import { classFormat } from '@/records/classes/class-record';
import { formatAt } from '@/records/document/formats';
import { packFormat } from '@/records/packs/pack-record';
import { Refusal } from '@/shared/files/refusal';
import { makeUserFile } from '@/shared/files/user-file';
import { backUp, contentsOf, get, put, restoreOn } from '../../records/document/support';
import { mutated } from '../../shared/tables/mutated';
import { newDevice } from '../../support/documents';
import { damaged, fixture, fixturePath } from '../../support/fixtures';

const textOf = (version) => readFileSync(fixturePath('backup', version), 'utf8');
const text = textOf(1);
const full = await readBackup(new Blob([text]));
const recordIn = (backup, format) =>
  backup.records.find(({ path }) => formatAt(path) === format).record;

test.each([1, 2, 3])(
  'a backup of version %i is restored whole, once, and backed up again whole',
  async (version) => {
    const backup = await readBackup(new Blob([textOf(version)]));
    const [device, other] = [newDevice(), newDevice()];
    await restoreOn(device, backup.records);
    expect(await restoreOn(device, backup.records)).toEqual([]);
    expect((await contentsOf(device)).flat()).toHaveLength(backup.records.length);
    for (const { path, record } of backup.records)
      expect(await get(device, formatAt(path), record.id)).toEqual(record);

    const again = await readBackup(
      makeBackup(contentOf({ ...backup, records: await backUp(device) })),
    );
    await restoreOn(other, again.records);
    expect([await contentsOf(other), again.photos, again.saves]).toEqual([
      await contentsOf(device),
      backup.photos,
      backup.saves,
    ]);
  },
);

test.each([
  ['a class that was made again', classFormat, {}, 'made-again'],
  ['next year’s class of that name', classFormat, { people: [] }, 'adds'],
  ['a pack that was received again', packFormat, {}, 'made-again'],
  ['another pack of that name', packFormat, { entries: [] }, 'adds'],
])('beside %s, the backup’s is ticked only if it is new', async (_, format, change, kind) => {
  const [device, theirs] = [newDevice(), recordIn(full, format)];
  await put(device, format, { ...theirs, ...change, id: 'again' });
  expect(await restoreOn(device, full.records)).toContainEqual([
    kind,
    theirs.name,
    kind === 'adds',
  ]);
  expect(await get(device, format, theirs.id)).toEqual(kind === 'adds' ? theirs : null);
});

const { state } = fixture('backup', 3);
const rewritten = (change) => makeUserFile(backupFormat, { ...state, ...change });

test.each([
  ['empty', 'not-a-backup', new Blob([])],
  ['foreign', 'not-a-backup', new Blob(['{"version":1,"state":{}}'])],
  ['one class', 'is-a-class', new Blob([readFileSync(fixturePath('class'))])],
  ['cut short', 'file-damaged', new Blob([text.slice(0, -40)])],
  ['changed', 'file-damaged', new Blob([text.replace('Testwell', 'Testwelk')])],
  ['holding a bad photo', 'file-damaged', rewritten({ photos: [{ id: 'a', jpeg: '*' }] })],
  ['holding a bad history', 'file-damaged', rewritten({ histories: { 'packs/a': 'AQID' } })],
  ['newer', 'file-newer', new Blob([text.replace('"version": 1', '"version": 99')])],
  ['holding a newer pack', 'file-newer', rewritten({ packs: [{ version: 99 }] })],
  ['holding an unknown save', 'file-newer', rewritten({ saves: { chess: {} } })],
  ['too large', 'file-too-large', { size: 301 * 2 ** 20 }],
])('a file that is %s is refused as %s', (_, reason, file) =>
  expect(
    readBackup(file).then(({ records }) => restoreOn(newDevice(), records)),
  ).rejects.toMatchObject({ reason }),
);

test('a mutated backup is restored or refused', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(mutated([text]), damaged(state).map(rewritten)), async (file) => {
      const device = newDevice();
      await put(device, classFormat, recordIn(full, classFormat));
      await readBackup(file)
        .then(({ records }) => restoreOn(device, records))
        .catch((error) => expect(error).toBeInstanceOf(Refusal));
      expect((await contentsOf(device))[0][0].people.map(({ given }) => given)).toContain('Ada');
    }),
    { numRuns: 200 },
  ));
