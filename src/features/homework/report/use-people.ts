import type { Person } from '@/engine/people/people';
import { classFormat } from '@/records/classes/class-record';
import { useRecords } from '@/records/document/use-records';

const NOBODY: Person[] = [];

/** Nobody, if there is no such class on this device. */
export function usePeopleOf(classId: string | null): Person[] {
  return useRecords(classFormat).find(({ id }) => id === classId)?.people ?? NOBODY;
}
