import type { ReactElement } from 'react';
import { byId } from '../../../engine/collections';
import { shownName } from '../../../engine/people/people';
import { useClasses } from '../../../games/classmates/classes';
import { Choices } from '../../../shared/forms/choices';
import { Switch } from '../../../shared/forms/switch';
import { Disclosure } from '../../../shared/ui/disclosure';
import { Aside } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import type { PlanProps } from './plan';

/** Whose faces are shown, and who is left out. */
export function ClassChoice({ plan, onChange }: PlanProps): ReactElement {
  const { hosting: t, classmates } = useMessages();
  const classes = byId(useClasses());
  const { classId, leftOut } = plan;
  const { people = [] } = classes.get(classId ?? '') ?? {};
  const staying = people.filter(({ id }) => !leftOut.includes(id));

  return (
    <>
      <Choices
        label={t.class}
        options={[...classes.keys()]}
        nameOf={(id) => classes.get(id)?.name || classmates.demo}
        value={classId}
        onChange={(id) => onChange({ ...plan, classId: id })}
      />
      <Aside icon="lock">{t.facesStay}</Aside>
      <Disclosure title={t.leaveOut(people.length - staying.length)}>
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
