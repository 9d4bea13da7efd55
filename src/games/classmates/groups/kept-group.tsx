import type { ReactElement } from 'react';
import { groupAmong } from '@/engine/people/groups';
import type { Person, SchoolClass } from '@/engine/people/people';
import { changeClass } from '@/records/classes/classes';
import { GroupChoice } from '@/records/classes/group-choice';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';

interface KeptGroupProps {
  schoolClass: SchoolClass;
  /** Those who can take part. */
  people: Person[];
  keptAs: 'practiceGroup' | 'askGroup';
}

/** A choice of group that the class remembers. */
export function KeptGroup({ schoolClass, people, keptAs }: KeptGroupProps): ReactElement {
  const saving = useTask((group: string | null) =>
    changeClass(schoolClass.id, () => ({ [keptAs]: group ?? '' })),
  );
  return (
    <>
      <GroupChoice
        people={people}
        value={groupAmong(people, schoolClass[keptAs])}
        onChange={saving.queue}
      />
      <Failure error={saving.error} />
    </>
  );
}
