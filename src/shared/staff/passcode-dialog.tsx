import { useState, type ReactElement } from 'react';
import { MAX_PASSCODE_LENGTH } from '../../protocol/server-api';
import { ServerRefusal } from '../browser/server';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useMessages } from './messages';
import { signIn } from './pass';

interface PasscodeDialogProps {
  onAccepted: () => void;
  onClose: () => void;
}

export function PasscodeDialog({ onAccepted, onClose }: PasscodeDialogProps): ReactElement {
  const { staff: t, ranked } = useMessages();
  const [passcode, setPasscode] = useState('');
  const [problem, setProblem] = useState<string>();

  function explain(error: unknown): string {
    if (!(error instanceof ServerRefusal)) return ranked.noAnswer;
    if (error.message === 'wrong-passcode') return t.wrong;
    return error.message === 'too-many-requests' ? t.tooMany : ranked.serverFault;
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
    <FormDialog title={t.title} submitLabel={t.submit} onSubmit={submit} onClose={onClose}>
      <Field
        // The screen may be on the projector.
        type="password"
        label={t.passcode}
        detail={t.detail}
        error={problem}
        maxLength={MAX_PASSCODE_LENGTH}
        value={passcode}
        onChange={setPasscode}
      />
    </FormDialog>
  );
}
