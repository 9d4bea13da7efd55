import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { MAX_PASSCODE_LENGTH } from '@/protocol/server-api';
import { ServerRefusal } from '@/shared/browser/server';
import { Field } from '@/shared/forms/field';
import { FormDialog } from '@/shared/forms/form-dialog';
import { signIn } from './pass';

interface PasscodeDialogProps {
  onAccepted: () => void;
  onClose: () => void;
}

export function PasscodeDialog({ onAccepted, onClose }: PasscodeDialogProps): ReactElement {
  const { t } = useLingui();
  const [passcode, setPasscode] = useState('');
  const [problem, setProblem] = useState<string>();

  function explain(error: unknown): string {
    if (!(error instanceof ServerRefusal))
      return t`The server did not answer. Check the connection and try again.`;
    if (error.message === 'wrong-passcode') return t`That is not the passcode.`;
    return error.message === 'too-many-requests'
      ? t`Too many wrong tries. Wait five minutes.`
      : t`The server cannot keep scores just now. Your connection is fine.`;
  }

  async function submit(): Promise<boolean> {
    setProblem(undefined);
    try {
      await signIn({ passcode });
      onAccepted();
      return true;
    } catch (error) {
      setProblem(explain(error));
      return false;
    }
  }

  return (
    <FormDialog
      title={t`For staff`}
      submitLabel={t({ context: 'after a passcode', message: `Continue` })}
      onSubmit={submit}
      onClose={onClose}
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
