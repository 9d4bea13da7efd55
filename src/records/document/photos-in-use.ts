import * as v from 'valibot';
import { MEDIA } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { homeworkFormat } from '@/records/homework/homework-record';
import { packFormat } from '@/records/packs/pack-record';
import { photoFormat } from '@/shared/pictures/photo-record';
import { isPictureId, pictureIdsIn } from '@/shared/pictures/picture-ids';
import type { TeacherDocument } from './document';
import { formatAt } from './formats';
import type { History } from './history';
import { dueFormat, splitPath } from './history-record';
import type { RecordFormat } from './record-format';
import { isFields, listOf, rowsOf } from './rows';

export const NEW_PICTURE_KEPT_MS = 30 * 24 * 3_600_000;

const WITH_PICTURES = [packFormat, homeworkFormat] as RecordFormat[];

/** The editor's drafts, of whatever shape. */
const drafts = { key: 'pack-drafts', migrations: [], schema: v.looseObject({ id: v.string() }) };

export const picturesInDrafts = async (document: TeacherDocument): Promise<string[]> =>
  pictureIdsIn(await document.all(drafts));

/** The photos and recordings of those among a class's rows that are people. */
const mediaIdsIn = (rows: Iterable<unknown>): string[] =>
  [...rows]
    .flatMap((row) => (isFields(row) ? MEDIA.map((detail) => row[detail]) : []))
    .filter((id) => typeof id === 'string');

/** A profile that was discarded cannot be brought back, so its photo and recordings go at once. */
export function photosIn(path: string, history: History): string[] {
  const format = formatAt(path);
  if (format && WITH_PICTURES.includes(format))
    return pictureIdsIn([...history.rows().values()].map(({ value }) => value));
  if (format !== classFormat) return [];
  const kept = [...history.rows()].filter(
    ([key, { deletedAt }]) => deletedAt === null || listOf(key) === 'people',
  );
  return mediaIdsIn(kept.map(([, { value }]) => value));
}

/**
 * Those of every class, pack, homework and draft, and of what can still be brought back. The packs
 * are not read if there is no picture `among` those asked about.
 */
export async function photosInUse(
  document: TeacherDocument,
  among?: string[],
): Promise<Set<string>> {
  const used = (await document.all(classFormat)).flatMap((one) =>
    mediaIdsIn(rowsOf(classFormat, one).values()),
  );
  const formats = [classFormat as RecordFormat];
  if (among?.some(isPictureId) ?? true) {
    formats.push(...WITH_PICTURES);
    for (const format of WITH_PICTURES) used.push(...pictureIdsIn(await document.all(format)));
    used.push(...(await picturesInDrafts(document)));
  }
  for (const path of await document.stored.ids(dueFormat)) {
    const [store, id] = splitPath(path);
    if (store === photoFormat.key) used.push(id);
    else if (formats.some(({ key }) => key === store))
      used.push(...photosIn(path, await document.historyOf(path)));
  }
  return new Set(used);
}
