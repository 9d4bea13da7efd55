import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { shownName } from '@/engine/people/people';
import { isCurrent, useClasses } from '@/records/classes/classes';
import { Choices } from '@/shared/forms/choices';
import { Switch } from '@/shared/forms/switch';
import { Disclosure } from '@/shared/ui/disclosure';
import { Aside } from '@/shared/ui/layout';
import type { OptionsProps } from '../room-game';

/** Whose faces are shown, and who is left out. */
export function ClassChoice({ game, plan, onChange }: OptionsProps): ReactElement {
  const { t } = useLingui();
  const classes = byId(useClasses().filter(isCurrent));
  const { classId } = plan;

  return (
    <>
      <Choices
        label={t`Class`}
        options={[...classes.keys()]}
        nameOf={(id) => classes.get(id)?.name || t`Demo class`}
        value={classId}
        onChange={(id) => onChange({ ...plan, classId: id })}
      />
      <Aside icon="lock">{t`The room gets no photo and no name. Phones see only four shapes.`}</Aside>
      <WhoIsIn {...{ game, plan, onChange }} />
    </>
  );
}

export function WhoIsIn({ plan, onChange }: OptionsProps): ReactElement {
  const { t } = useLingui();
  const { classId, leftOut } = plan;
  const people = useClasses().find(({ id }) => id === classId)?.people ?? [];
  const out = people.filter(({ id }) => leftOut.includes(id)).length;
  return (
    <Disclosure title={out > 0 ? t`Who is in (${out} left out)` : t`Who is in`}>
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
  );
}

export function ReadAloudSwitch({ plan, onChange }: OptionsProps): ReactElement {
  const { t } = useLingui();
  return (
    <Switch
      label={t`Read the choices aloud`}
      detail={t`This needs sound, and a voice on the device for the hint’s language.`}
      on={plan.supports.clueAloud ?? false}
      onChange={(clueAloud) => onChange({ ...plan, supports: { ...plan.supports, clueAloud } })}
    />
  );
}
