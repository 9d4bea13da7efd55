import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { tidy } from '@/engine/letters';
import { nameFault } from '@/engine/people/people';
import { Field } from '@/shared/forms/field';
import { FormDialog } from '@/shared/forms/form-dialog';
import { NAME_FAULTS } from './name-faults';

interface NameDialogProps {
  title: string;
  label?: string;
  name: string;
  /** False while the dialog's other controls make a name needless. */
  asks?: boolean;
  onName: (name: string) => unknown;
  onClose: () => void;
  otherActions?: ReactNode;
  children?: ReactNode;
}

export function NameDialog({
  label,
  name,
  asks = true,
  onName,
  children,
  ...dialog
}: NameDialogProps): ReactElement {
  const { t } = useLingui();
  const [typed, setTyped] = useState(name);
  const [tried, setTried] = useState(false);
  const fault = asks && nameFault(tidy(typed.replaceAll(',', ' ')));

  async function submit(): Promise<boolean> {
    setTried(true);
    if (!fault) await onName(tidy(typed));
    return !fault;
  }

  return (
    <FormDialog {...dialog} onSubmit={submit}>
      {children}
      {asks && (
        <Field
          label={label ?? t`Name`}
          value={typed}
          onChange={setTyped}
          error={tried && fault ? t(NAME_FAULTS[fault]) : null}
        />
      )}
    </FormDialog>
  );
}
