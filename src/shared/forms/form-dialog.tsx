import type { ReactElement, ReactNode } from 'react';
import { useMessages } from '../i18n/translation';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Row } from '../ui/layout';
import { Failure } from './failure';
import { Form } from './form';
import { useTask } from './task';

interface FormDialogProps {
  title: string;
  submitLabel?: string;
  /** Whether the form was taken. If it was not, or if this rejects, the dialog stays as it is. */
  onSubmit: () => Promise<boolean> | boolean;
  onClose: () => void;
  otherActions?: ReactNode;
  children: ReactNode;
}

export function FormDialog({
  title,
  submitLabel,
  onSubmit,
  onClose,
  otherActions,
  children,
}: FormDialogProps): ReactElement {
  const t = useMessages().common;
  const saving = useTask(onSubmit, (taken) => taken && onClose());
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={saving.start}>
        {children}
        <Failure error={saving.error} />
        <Row>
          <Button type="submit" look="primary" accent="green" aria-disabled={saving.busy}>
            {submitLabel ?? t.save}
          </Button>
          {otherActions}
        </Row>
      </Form>
    </Dialog>
  );
}
