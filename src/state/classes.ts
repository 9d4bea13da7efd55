import type { Person, SchoolClass } from '../engine/people';
import { boardId } from '../engine/ranking';
import { CLASS_MODES } from '../engine/settings';
import { classFormat, photoFormat, type Photo } from '../formats/class-record';
import { practiceFormat } from '../formats/practice-record';
import type { Records } from '../platform/database';
import { askToKeepData } from '../platform/persistence';
import { classGames } from './class-games';
import { DEMO_ID, demoClass } from './demo-class';
import { byName, changeRecords, useRecords } from './records';
import { removeScores } from './scores';

/** The classes on this device by name, then the demo class. */
export function useClasses(): SchoolClass[] {
  return [...byName(useRecords(classFormat)), demoClass];
}

export function isOwnClass({ id }: SchoolClass): boolean {
  return id !== DEMO_ID;
}

/** Stores a class with the new photos that it uses, and drops the photos that it no longer does. */
async function putClass(records: Records, next: SchoolClass, photos: Photo[]): Promise<void> {
  const before = await records.get(classFormat, next.id);
  const used = new Set(next.people.map(({ photoId }) => photoId));
  for (const { photoId } of before?.people ?? []) {
    if (photoId !== null && !used.has(photoId)) await records.remove(photoFormat, photoId);
  }
  for (const photo of photos) if (used.has(photo.id)) await records.put(photoFormat, photo);
  await records.put(classFormat, next);
}

export async function addClasses(classes: SchoolClass[], photos: Photo[]): Promise<void> {
  await changeRecords(async (records) => {
    for (const schoolClass of classes) await putClass(records, schoolClass, photos);
  });
  askToKeepData();
}

/** The change is made to the class as it is stored now, so another tab's changes are kept. */
export function changeClass(
  id: string,
  change: (stored: SchoolClass) => Partial<SchoolClass>,
  photos: Photo[] = [],
): Promise<void> {
  return changeRecords(async (records) => {
    const stored = await records.get(classFormat, id);
    if (!stored) throw new DOMException('The class is gone', 'NotFoundError');
    await putClass(records, { ...stored, ...change(stored) }, photos);
  });
}

export function removePerson(classId: string, { id }: Person): Promise<void> {
  return changeClass(classId, ({ people, meId }) => ({
    people: people.filter((person) => person.id !== id),
    meId: meId === id ? null : meId,
  }));
}

/** With it go its photos, practice history, games and boards. */
export async function deleteClass(schoolClass: SchoolClass): Promise<void> {
  const { id } = schoolClass;
  await changeRecords(async (records) => {
    await putClass(records, { ...schoolClass, people: [] }, []);
    await records.remove(classFormat, id);
    await records.remove(practiceFormat, id);
  });
  classGames.update((save) => ({
    ...save,
    games: save.games.filter(({ classId }) => classId !== id),
  }));
  removeScores(({ board }) => CLASS_MODES.some((mode) => board === boardId.classmates(id, mode)));
}
