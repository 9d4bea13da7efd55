import { useId, useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../i18n/translation';
import { IconButton } from './button';
import styles from './dialog.module.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** A `sheet` slides in at the side. */
  shape?: 'box' | 'sheet';
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, shape = 'box', children }: DialogProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // Closing before the element is removed is what hands the focus back to the opener.
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // A form that has one thing to fill in is ready to be typed in.
    const fields = dialog?.querySelectorAll<HTMLElement>('input, textarea, select');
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
      onClose={({ target, currentTarget }) =>
        target === currentTarget && !currentTarget.open && onClose()
      }
    >
      <div className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t.common.close} onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
    </dialog>
  );
}
