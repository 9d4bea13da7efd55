import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { choosePupil, labelOfPupil, usePupils } from '@/records/pupils/pupils';
import type { Pupil } from '@/records/pupils/pupils-save';
import { Choices } from '@/shared/forms/choices';
import { Field } from '@/shared/forms/field';

const SOMEONE_ELSE = 'someone else';

/**
 * One of the device's pupils or a typed name, which may be empty, and the fields for saying which.
 * It is null until one of several pupils has been chosen.
 */
export function useWhoIsPlaying(): [Pupil | string | null, ReactElement] {
  const { t } = useLingui();
  const pupils = byId(usePupils());
  const options = [...pupils.keys(), SOMEONE_ELSE];
  const [chosen, choose] = useState(pupils.size > 1 ? null : (options[0] ?? null));
  const [typed, setTyped] = useState('');
  const who = chosen === null ? null : (pupils.get(chosen) ?? tidy(typed));

  function nameOf(id: string): string {
    const pupil = pupils.get(id);
    return pupil ? labelOfPupil(pupil) : t`Someone else`;
  }

  return [
    who,
    <>
      {pupils.size > 0 && (
        <Choices
          label={t`Who is playing?`}
          {...{ options, nameOf }}
          value={chosen}
          onChange={(id) => {
            const pupil = pupils.get(id);
            if (pupil) choosePupil(pupil);
            choose(id);
          }}
        />
      )}
      {typeof who === 'string' && (
        <Field
          label={t`Your name, for the teacher alone`}
          detail={t`Optional. It goes in the report, and not on the big screen.`}
          spellCheck={false}
          maxLength={MAX_NAME_LENGTH}
          value={typed}
          onChange={setTyped}
        />
      )}
    </>,
  ];
}
