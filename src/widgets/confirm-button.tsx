import { useState, type ReactElement } from 'react';
import { useMessages } from '../i18n/messages';
import { useTask } from '../state/task';
import { Button, IconButton } from '../ui/button';
import { Dialog } from '../ui/dialog';
import type { IconName } from '../ui/icon';
import { Row } from '../ui/layout';
import { Failure } from './failure';

interface ConfirmButtonProps {
  label: string;
  icon?: IconName;
  /** Only the icon is shown, with the label as its name. */
  small?: boolean;
  /** Says what will be lost. */
  question: string;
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
  const t = useMessages().common;
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const doing = useTask(onConfirm, close);
  const opener = {
    icon,
    'aria-haspopup': 'dialog',
    onClick: () => setAsking(true),
  } as const;
  return (
    <>
      {small ? (
        <IconButton {...opener} label={label} />
      ) : (
        <Button {...opener} accent="red">
          {label}
        </Button>
      )}
      {asking && (
        <Dialog title={label} onClose={close}>
          <p>{question}</p>
          <Failure error={doing.error} />
          <Row>
            <Button onClick={close}>{t.cancel}</Button>
            <Button look="primary" accent="red" aria-disabled={doing.busy} onClick={doing.start}>
              {confirmLabel ?? t.yesDelete}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
