import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { MAX_PASSCODE_LENGTH } from '@/protocol/server-api';
import { Field } from '@/shared/forms/field';
import { FormDialog } from '@/shared/forms/form-dialog';
import { signIn, signInFault } from './pass';

export function PasscodeDialog({
  onAnswer,
}: {
  onAnswer: (accepted: boolean) => void;
}): ReactElement {
  const { t } = useLingui();
  const [passcode, setPasscode] = useState('');
  const [problem, setProblem] = useState<string>();

  async function submit(): Promise<boolean> {
    setProblem(undefined);
    try {
      await signIn({ passcode });
      onAnswer(true);
      return true;
    } catch (error) {
      setProblem(t(signInFault(error, msg`That is not the passcode.`)));
      return false;
    }
  }

  return (
    <FormDialog
      title={t`For staff`}
      submitLabel={t({ context: 'after a passcode', message: `Continue` })}
      onSubmit={submit}
      onClose={() => onAnswer(false)}
    >
      <Field
        // The screen may be on the projector.
        type="password"
        label={t`Staff passcode`}
        detail={t`Whoever runs this server has it. If that is you, look in the window where you started it. This browser remembers it for 12 hours.`}
        error={problem}
        maxLength={MAX_PASSCODE_LENGTH}
        value={passcode}
        onChange={setPasscode}
      />
    </FormDialog>
  );
}
