import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import type { IconName } from '@/shared/ui/icon';
import { Row } from '@/shared/ui/layout';
import { Failure } from './failure';
import { useTask } from './task';

interface ConfirmButtonProps {
  label: string;
  /** Null makes it a plain button, for a status bar. */
  icon?: IconName | null;
  /** Only the icon is shown, with the label as its name. */
  small?: boolean;
  /** Says what will be lost. Null while nothing would be, and then it does not ask. */
  question: string | null;
  confirmLabel?: string;
  onConfirm: () => Promise<void> | void;
}

/** A button for what cannot be undone. It asks first, and says so if the change fails. */
export function ConfirmButton({
  label,
  icon = 'trash',
  small,
  question,
  confirmLabel,
  onConfirm,
}: ConfirmButtonProps): ReactElement {
  const { t } = useLingui();
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const doing = useTask(onConfirm, close);
  const opener =
    question === null
      ? { onClick: doing.start }
      : ({ 'aria-haspopup': 'dialog', onClick: () => setAsking(true) } as const);
  return (
    <>
      {small && icon ? (
        <IconButton {...opener} icon={icon} label={label} />
      ) : (
        <Button {...opener} {...(icon && { icon, accent: 'red' })}>
          {label}
        </Button>
      )}
      {asking && (
        <Dialog title={label} onClose={close}>
          <p>{question}</p>
          <Failure error={doing.error} />
          <Row>
            <Button onClick={close}>{t`Cancel`}</Button>
            <Button look="primary" accent="red" aria-disabled={doing.busy} onClick={doing.start}>
              {confirmLabel ?? t`Yes, delete`}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
