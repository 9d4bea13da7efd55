import { useLingui } from '@lingui/react/macro';
import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Row } from '@/shared/ui/layout';
import { Failure } from './failure';
import { Form } from './form';
import { useTask } from './task';

interface FormDialogProps {
  title: string;
  submitLabel?: string;
  /** Whether the form was taken. If it was not, or if this rejects, the dialog stays as it is. */
  onSubmit: () => Promise<boolean> | boolean;
  onClose: () => void;
  /** Whether closing would lose anything. By default it would once any field has been changed. */
  unsaved?: boolean;
  otherActions?: ReactNode;
  children: ReactNode;
}

export function FormDialog({
  title,
  submitLabel,
  onSubmit,
  onClose,
  unsaved,
  otherActions,
  children,
}: FormDialogProps): ReactElement {
  const { t } = useLingui();
  const saving = useTask(onSubmit, (taken) => taken && onClose());
  const [changed, setChanged] = useState(false);

  function noteChange({ target }: FormEvent): void {
    // A PIN or a passcode is not work to be kept.
    if (!(target instanceof HTMLInputElement && target.type === 'password')) setChanged(true);
  }

  return (
    <Dialog title={title} unsaved={unsaved ?? changed} onClose={onClose}>
      <Form busy={saving.busy} onSubmit={saving.start} onChange={noteChange}>
        {children}
        <Failure error={saving.error} />
        <Row>
          <Button type="submit" look="primary" accent="green" aria-disabled={saving.busy}>
            {submitLabel ?? t`Save`}
          </Button>
          {otherActions}
        </Row>
      </Form>
    </Dialog>
  );
}
