import { useSuspenseQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { byId } from '../../../engine/collections';
import {
  newClass,
  withChanges,
  type Overruled,
  type Person,
  type SchoolClass,
} from '../../../engine/people';
import { picturesIn, type Haul } from '../../../formats/import/haul';
import { sumsOf, withOverruled } from '../../../formats/import/overruled';
import { preview, type Existing } from '../../../formats/import/preview';
import { newId } from '../../../platform/chance';
import { readOr } from '../../../platform/database';
import { addClasses, changeClass, photosOf } from '../../../state/classes';

/** The class as it was when the screen opened, with the checksums of its photos and the new ones. */
export function useExisting(into: SchoolClass | null, haul: Haul): Existing {
  const [{ people, overruled }] = useState(into ?? { people: [], overruled: [] });
  const { data: stored } = useSuspenseQuery({
    queryKey: ['photo-sums', people.map(({ photoId }) => photoId)],
    queryFn: async () => sumsOf(await readOr([], (records) => photosOf(records, people))),
  });
  return useMemo(
    () => ({ people, overruled, sums: new Map([...stored, ...sumsOf(picturesIn(haul))]) }),
    [people, overruled, stored, haul],
  );
}

interface Saving {
  existing: Existing;
  haul: Haul;
  people: Person[];
}

/** What the teacher corrected in the preview is remembered, as it is when she corrects it later. */
function noteEdits(overruled: Overruled[], { existing, haul, people }: Saving): Overruled[] {
  return withOverruled(overruled, preview(existing, haul, {}).people, people, existing.sums);
}

export function addToClass(id: string, saving: Saving): Promise<void> {
  return changeClass(
    id,
    ({ people, overruled }) => ({
      people: withChanges(people, saving.existing.people, saving.people),
      overruled: noteEdits(overruled, saving),
    }),
    picturesIn(saving.haul),
  );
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
  await addClasses(classes, picturesIn(saving.haul));
  return classes;
}
