import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { groupsIn } from '@/engine/people/groups';
import { shownName, type SchoolClass } from '@/engine/people/people';
import type { Audience } from '@/records/homework/audience';
import { Checkboxes } from '@/shared/forms/checkboxes';
import { Disclosure } from '@/shared/ui/disclosure';

interface AudienceChoiceProps {
  classes: SchoolClass[];
  /** One for each class that has anyone chosen. */
  value: Audience[];
  onChange: (audiences: Audience[]) => void;
}

/** No group has an empty name. */
const WHOLE_CLASS = '';

/** A checkbox for each class and each of its groups, and single pupils beneath. */
export function AudienceChoice({ classes, value, onChange }: AudienceChoiceProps): ReactNode {
  const { t } = useLingui();
  const audienceIn = (classId: string): Audience =>
    value.find((one) => one.classId === classId) ?? { classId, groups: [], personIds: [] };

  function change(next: Audience): void {
    const others = value.filter(({ classId }) => classId !== next.classId);
    onChange(next.groups?.length === 0 && next.personIds.length === 0 ? others : [...others, next]);
  }

  if (classes.length === 0) return null;
  return (
    <>
      {classes.map(({ id, name, people }, at) => {
        const audience = audienceIn(id);
        return (
          <Checkboxes
            key={id}
            label={t`For whom`}
            isLabelHidden={at > 0}
            options={[WHOLE_CLASS, ...new Set([...groupsIn(people), ...(audience.groups ?? [])])]}
            nameOf={(group) => group || name}
            chosen={audience.groups ?? [WHOLE_CLASS]}
            onChange={(chosen) =>
              change({
                ...audience,
                groups: chosen.at(-1) === WHOLE_CLASS ? null : chosen.filter(Boolean),
              })
            }
          />
        );
      })}
      <Disclosure
        title={t`Single pupils: ${{ chosen: value.flatMap(({ personIds }) => personIds).length }}`}
      >
        {classes.map(({ id, name, people }) => {
          const names = new Map(people.map((person) => [person.id, shownName(person)]));
          return (
            <Checkboxes
              key={id}
              label={name}
              options={[...names.keys()]}
              nameOf={(personId) => names.get(personId) ?? ''}
              chosen={audienceIn(id).personIds}
              onChange={(personIds) => change({ ...audienceIn(id), personIds })}
            />
          );
        })}
      </Disclosure>
    </>
  );
}
