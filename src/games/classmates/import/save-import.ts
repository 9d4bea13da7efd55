import { useSuspenseQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { byId } from '@/engine/collections';
import {
  mediaIdsOf,
  newClass,
  withChanges,
  type TeacherEdit,
  type Person,
  type SchoolClass,
} from '@/engine/people/people';
import { addClasses, changeClass, mediaOf, withPeople } from '@/records/classes/classes';
import { preview, type Existing } from '@/records/classes/import/merging/preview';
import { picturesIn, type Findings } from '@/records/classes/import/reading/findings';
import { removePupilFrom } from '@/records/classes/pupil-removal';
import { sumsOf, withTeacherEdits } from '@/records/classes/teacher-edits';
import { noteSave } from '@/records/copies/after-save';
import { newId } from '@/shared/browser/chance';
import { readOr } from '@/shared/storage/database';

/** The class as it was when the screen opened, with the checksums of its photos and the new ones. */
export function useExisting(into: SchoolClass | null, found: Findings): Existing {
  const [{ people, overruled }] = useState(into ?? { people: [], overruled: [] });
  const { data: stored } = useSuspenseQuery({
    queryKey: ['photo-sums', mediaIdsOf(people)],
    queryFn: async () => sumsOf(await readOr([], (records) => mediaOf(records, people))),
  });
  return useMemo(
    () => ({ people, overruled, sums: new Map([...stored, ...sumsOf(picturesIn(found))]) }),
    [people, overruled, stored, found],
  );
}

interface Saving {
  existing: Existing;
  found: Findings;
  people: Person[];
}

/** What the teacher corrected in the preview is remembered, as it is when she corrects it later. */
function noteEdits(overruled: TeacherEdit[], { existing, found, people }: Saving): TeacherEdit[] {
  return withTeacherEdits(overruled, preview(existing, found, {}).people, people, existing.sums);
}

export async function addToClass(id: string, saving: Saving): Promise<void> {
  const staying = byId(saving.people);
  for (const person of saving.existing.people)
    if (!staying.has(person.id)) await removePupilFrom(id, person);
  await changeClass(
    id,
    (stored) => ({
      ...withPeople(stored, withChanges(stored.people, saving.existing.people, saving.people)),
      overruled: noteEdits(stored.overruled, saving),
    }),
    picturesIn(saving.found),
  );
  noteSave({ needsKey: true });
}

export async function createClasses(
  parts: [name: string, people: Person[]][],
  saving: Saving,
): Promise<SchoolClass[]> {
  const overruled = noteEdits([], saving);
  const saved = byId(saving.people);
  const classes = parts.map(([name, people]) => {
    const own = byId(people);
    const notOfOthers = overruled.filter(
      ({ personId }) => own.has(personId) || !saved.has(personId),
    );
    return { ...newClass(newId(), name, people), overruled: notOfOthers };
  });
  await addClasses(classes, picturesIn(saving.found));
  return classes;
}
