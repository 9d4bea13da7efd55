import { queryOptions, useSuspenseQuery } from '@tanstack/react-query';
import type { SchoolClass } from '../engine/people';
import { classFormat, photoFormat, type Photo } from '../formats/class-record';
import { readOr, type Records } from '../platform/database';
import { DEMO_ID, demoClass } from './demo-class';
import { changeRecords, RECORDS } from './records';

const classesQuery = queryOptions({
  queryKey: [RECORDS, 'classes'],
  queryFn: () => readOr([], (records) => records.all(classFormat)),
});

/** The classes on this device by name, then the demo class. */
export function useClasses(): SchoolClass[] {
  const { data } = useSuspenseQuery(classesQuery);
  const byName = data.toSorted((a, b) =>
    a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
  return [...byName, demoClass];
}

export function isOwnClass({ id }: SchoolClass): boolean {
  return id !== DEMO_ID;
}

/** Stores a class with the new photos that it uses, and drops the photos that it no longer does. */
export async function putClass(
  records: Records,
  next: SchoolClass,
  photos: Photo[],
): Promise<void> {
  const before = await records.get(classFormat, next.id);
  const used = new Set(next.people.map(({ photoId }) => photoId));
  for (const { photoId } of before?.people ?? []) {
    if (photoId !== null && !used.has(photoId)) await records.remove(photoFormat, photoId);
  }
  for (const photo of photos) if (used.has(photo.id)) await records.put(photoFormat, photo);
  await records.put(classFormat, next);
}

export function saveClass(next: SchoolClass, photos: Photo[]): Promise<void> {
  return changeRecords((records) => putClass(records, next, photos));
}
