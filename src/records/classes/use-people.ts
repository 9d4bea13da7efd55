import type { Person } from '@/engine/people/people';
import { useRecord } from '@/records/document/use-records';
import { classFormat } from './class-record';

const NOBODY: Person[] = [];

/** Nobody, if there is no such class on this device. */
export function usePeopleOf(classId: string | null): Person[] {
  return useRecord(classFormat, classId ?? '')?.people ?? NOBODY;
}
