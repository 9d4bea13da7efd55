import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { Field } from '@/shared/forms/field';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { addPupil, labelOfPupil, pupilsNamed } from './pupils';
import type { Pupil } from './pupils-save';

interface PupilProps {
  onPupil: (pupil: Pupil) => void;
}

/** A name that the device knows may be another child's, so it asks. */
export function SameName({ name, onPupil }: PupilProps & { name: string }): ReactElement {
  const { t } = useLingui();
  const namesakes = pupilsNamed(name);
  return (
    <>
      <h3
        tabIndex={-1}
        ref={focusOnMount}
      >{t`${name} has used this device before. Was that you?`}</h3>
      {namesakes.map((pupil) => (
        <Button key={pupil.id} data-once look="primary" onClick={() => onPupil(pupil)}>
          {namesakes.length > 1
            ? t`Yes, I’m ${{ name: labelOfPupil(pupil) }}`
            : t`Yes, that was me`}
        </Button>
      ))}
      <Button
        data-once
        onClick={() => onPupil(addPupil(name))}
      >{t`No, I’m another ${name}`}</Button>
    </>
  );
}

interface NameFormProps extends PupilProps {
  detail: string;
  /** For a form that replaces the button that asked for it. */
  takesFocus?: boolean;
  /** Takes the name in place of a child of the device. */
  onTrial?: (name: string) => void;
}

export function NameForm({ detail, takesFocus, onPupil, onTrial }: NameFormProps): ReactElement {
  const { t } = useLingui();
  const [typed, setTyped] = useState('');
  const [step, setStep] = useState<'typing' | 'blank' | 'same-name'>('typing');
  const name = tidy(typed).slice(0, MAX_NAME_LENGTH);

  function submit(): void {
    if (name === '') setStep('blank');
    else if (onTrial) onTrial(name);
    else if (pupilsNamed(name).length > 0) setStep('same-name');
    else onPupil(addPupil(name));
  }
  const starting = useTask(submit);

  if (step === 'same-name') return <SameName name={name} onPupil={onPupil} />;
  return (
    <Form onSubmit={starting.start}>
      <Field
        ref={takesFocus ? focusOnMount : undefined}
        label={t`Your name`}
        detail={detail}
        error={step === 'blank' && name === '' ? t`Type a name first.` : null}
        autoCapitalize="words"
        spellCheck={false}
        maxLength={MAX_NAME_LENGTH}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" look="big" accent="green" icon="play">
        {t`Start`}
      </Button>
    </Form>
  );
}
