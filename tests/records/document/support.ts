import { newClass, newPerson } from '@/engine/people/people';
import { classFormat, photoFormat } from '@/records/classes/class-record';
import { joinCopyFile } from '@/records/copies/copy-file';
import { copyKeysOf, newKey } from '@/records/copies/teacher-key';
import { formatAt, RECORD_FORMATS } from '@/records/document/formats';
import { splitPath } from '@/records/document/history-record';
import { planRestore, restore } from '@/records/document/restore';
import { packFormat } from '@/records/packs/pack-record';

export const DAY = 86_400_000;
export const keys = copyKeysOf(newKey());

export const packOf = (...words) => ({
  id: 'p',
  name: 'Week 3',
  language: 'en',
  entries: words.map((word) => ({ word, hint: '' })),
});
export const classOf = (...names) => ({
  ...newClass('c', '7B', []),
  people: names.map((given) => newPerson(given, { given, photoId: `photo-${given}` })),
});
export const photoOf = (given) => ({
  id: `photo-${given}`,
  bytes: new TextEncoder().encode(`JPEG of ${given}`).buffer,
});

export const put = (device, format, record) =>
  device.change((document) => document.put(format, record));
export const get = (device, format, id) => device.change((document) => document.get(format, id));
export const edit = (device, format, id, change) =>
  device.change(async (document) => {
    const record = await document.get(format, id);
    if (record) await document.put(format, { ...record, ...change(record) });
  });
export const putClass = (device, ...names) =>
  device.change(async (document) => {
    for (const name of names) await document.put(photoFormat, photoOf(name));
    await document.put(classFormat, classOf(...names));
  });
export const wordsOn = async (device) =>
  (await get(device, packFormat, 'p'))?.entries.map(({ word }) => word);
export const photosOn = (device) => device.change(({ stored }) => stored.ids(photoFormat));
export const contentsOf = (device) =>
  device.change((document) => Promise.all(RECORD_FORMATS.map((format) => document.all(format))));

export const throughFile = (device, file = new Map()) =>
  device.change((document) => joinCopyFile(keys, document, file));

/** Each has what the other has. */
export async function join(one, other) {
  await throughFile(one, (await throughFile(other, (await throughFile(one)).file)).file);
}

export const backUp = (device, hasHistory = true) =>
  device.change(async (document) => {
    const backup = [];
    for (const path of await document.paths()) {
      const record = await document.get(formatAt(path), splitPath(path)[1]);
      const history = hasHistory ? (await document.historyOf(path)).bytes : null;
      if (record || history) backup.push({ path, record, history });
    }
    return backup;
  });

/** Gives the plan as she saw it. */
export const restoreOn = (device, backup, ...ticked) =>
  device.change(async (document) => {
    const plan = await planRestore(document, backup);
    await restore(
      document,
      backup,
      plan.map((one) => (ticked.includes(one.name) ? { ...one, isTicked: !one.isTicked } : one)),
    );
    return plan.map(({ kind, name, isTicked }) => [kind, name, isTicked]);
  });
