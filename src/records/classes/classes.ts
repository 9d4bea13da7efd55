import { byId } from '@/engine/collections';
import { mediaIdsOf, type Person, type SchoolClass } from '@/engine/people/people';
import { noteSave } from '@/records/copies/after-save';
import type { TeacherDocument } from '@/records/document/document';
import { byName, changeRecords, readRecords } from '@/records/document/records';
import { useRecords } from '@/records/document/use-records';
import { recordGoneError, type Records } from '@/shared/storage/database';
import { classFormat, photoFormat, type Photo } from './class-record';
import { DEMO_ID, demoClass } from './demo-class';
import { sumsOf, withTeacherEdits } from './teacher-edits';

/** The classes on this device by name, then the demo class. */
export function useClasses(): SchoolClass[] {
  return [...byName(useRecords(classFormat)), demoClass];
}

export const isCurrent = ({ archivedAt }: SchoolClass): boolean => archivedAt === undefined;

/** Her own classes that are not archived, by name. */
export function useCurrentClasses(): SchoolClass[] {
  return byName(useRecords(classFormat)).filter(isCurrent);
}

export async function findClass(id: string): Promise<SchoolClass | undefined> {
  return id === DEMO_ID
    ? demoClass
    : ((await readRecords((records) => records.get(classFormat, id))) ?? undefined);
}

export function isOwnClass({ id }: SchoolClass): boolean {
  return id !== DEMO_ID;
}

async function putClass(
  records: TeacherDocument,
  next: SchoolClass,
  photos: Photo[],
): Promise<void> {
  const used = new Set(mediaIdsOf([...next.people, ...next.beforeEdits, ...next.arrivals]));
  for (const photo of photos) if (used.has(photo.id)) await records.put(photoFormat, photo);
  await records.put(classFormat, next);
}

export function mediaOf(records: Records, people: Person[]): Promise<Photo[]> {
  return records.some(photoFormat, mediaIdsOf(people));
}

export async function addClasses(classes: SchoolClass[], photos: Photo[]): Promise<void> {
  await changeRecords(async (records) => {
    for (const schoolClass of classes) await putClass(records, schoolClass, photos);
  });
  noteSave({ needsKey: true });
}

/**
 * The change is made to the class as it is stored now, so another tab's changes are kept.
 * What it does away with is noted as overruled, unless the change itself says what is.
 */
export function changeClass(
  id: string,
  change: (stored: SchoolClass) => Partial<SchoolClass>,
  photos: Photo[] = [],
): Promise<void> {
  return changeRecords(async (records) => {
    const stored = await records.get(classFormat, id);
    if (!stored) throw recordGoneError();
    const changes = change(stored);
    const people = changes.people ?? stored.people;
    const kept = new Set(mediaIdsOf(people));
    const replaced = mediaIdsOf(stored.people).filter((one) => !kept.has(one));
    const overruled =
      changes.overruled ??
      withTeacherEdits(
        stored.overruled,
        stored.people,
        people,
        sumsOf(await records.stored.some(photoFormat, replaced)),
      );
    await putClass(records, { ...stored, ...changes, overruled }, photos);
  });
}

/** The change that gives a class these people, and forgets anyone who is no longer among them. */
export function withPeople(
  { meId, beforeEdits }: SchoolClass,
  people: Person[],
): Partial<SchoolClass> {
  const present = byId(people);
  return {
    people,
    beforeEdits: beforeEdits.filter(({ id }) => present.has(id)),
    meId: meId !== null && present.has(meId) ? meId : null,
  };
}
