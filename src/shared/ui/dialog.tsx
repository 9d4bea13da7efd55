import { useLingui } from '@lingui/react/macro';
import { useId, useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { OwnDirection } from '@/shared/i18n/own-direction';
import { Button, IconButton } from './button';
import styles from './dialog.module.css';
import { Row } from './layout';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** A `sheet` slides in at the side. */
  shape?: 'box' | 'sheet';
  /** It holds edits that closing would lose, so Escape and Close ask first. */
  unsaved?: boolean;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ unsaved, onClose, ...modal }: DialogProps): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      {/* First, so that it closes first and the focus can go back to the opener. */}
      {asking && <DiscardQuestion onKeep={() => setAsking(false)} onDiscard={onClose} />}
      <Modal {...modal} unsaved={unsaved} onClose={unsaved ? () => setAsking(true) : onClose} />
    </>
  );
}

/** While `unsaved` it stays open, and `onClose` is only told of the wish to close it. */
function Modal({ title, onClose, shape = 'box', unsaved, children }: DialogProps): ReactElement {
  const { t } = useLingui();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closing before the element is removed is what hands the focus back to the opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // A form that has one thing to fill in is ready to be typed in.
    const fields = dialog?.querySelectorAll<HTMLElement>('input:not([hidden]), textarea, select');
    if (fields?.length === 1) fields[0]?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={styles[shape]}
      data-accent="violet"
      aria-labelledby={titleId}
      // A box may hold typed text, which a stray tap outside it should not throw away.
      closedby={shape === 'sheet' ? 'any' : 'closerequest'}
      onCancel={(event) => {
        if (event.target !== event.currentTarget || !unsaved || !event.cancelable) return;
        event.preventDefault();
        onClose();
      }}
      onClose={({ target, currentTarget }) => {
        if (target !== currentTarget || currentTarget.open) return;
        // Browsers do not let a page refuse Escape or Back twice running.
        if (unsaved) currentTarget.showModal();
        onClose();
      }}
    >
      <div className={styles.top}>
        <h2 id={titleId}>
          <OwnDirection>{title}</OwnDirection>
        </h2>
        <IconButton icon="close" label={t`Close`} onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}

interface DiscardQuestionProps {
  onKeep: () => void;
  onDiscard: () => void;
}

function DiscardQuestion({ onKeep, onDiscard }: DiscardQuestionProps): ReactElement {
  const { t } = useLingui();
  return (
    <Modal title={t`Discard your changes?`} onClose={onKeep}>
      <Row>
        <Button look="primary" accent="green" onClick={onKeep}>
          {t`Keep editing`}
        </Button>
        <Button accent="red" onClick={onDiscard}>
          {t`Discard`}
        </Button>
      </Row>
    </Modal>
  );
}
