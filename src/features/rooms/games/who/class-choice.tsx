import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { shownName } from '@/engine/people/people';
import type { PlanProps } from '@/features/rooms/hosting/plan';
import { useClasses } from '@/records/classes/classes';
import { Choices } from '@/shared/forms/choices';
import { Switch } from '@/shared/forms/switch';
import { Disclosure } from '@/shared/ui/disclosure';
import { Aside } from '@/shared/ui/layout';

/** Whose faces are shown, and who is left out. */
export function ClassChoice({ plan, onChange }: PlanProps): ReactElement {
  const { t } = useLingui();
  const classes = byId(useClasses());
  const { classId, leftOut } = plan;
  const { people = [] } = classes.get(classId ?? '') ?? {};
  const staying = people.filter(({ id }) => !leftOut.includes(id));

  return (
    <>
      <Choices
        label={t`Class`}
        options={[...classes.keys()]}
        nameOf={(id) => classes.get(id)?.name || t`Demo class`}
        value={classId}
        onChange={(id) => onChange({ ...plan, classId: id })}
      />
      <Aside icon="lock">{t`The photos and names stay on this device. Phones see only four shapes.`}</Aside>
      <Disclosure
        title={
          people.length - staying.length > 0
            ? t`Who is in (${{ out: people.length - staying.length }} left out)`
            : t`Who is in`
        }
      >
        <div>
          {people.map((person) => (
            <Switch
              key={person.id}
              label={shownName(person)}
              on={!leftOut.includes(person.id)}
              onChange={(on) =>
                onChange({
                  ...plan,
                  leftOut: on ? leftOut.filter((id) => id !== person.id) : [...leftOut, person.id],
                })
              }
            />
          ))}
        </div>
      </Disclosure>
    </>
  );
}
