import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import styles from './form.module.css';

interface FormProps {
  onSubmit: () => void;
  /** A field with its button beside it. */
  inline?: boolean;
  children: ReactNode;
}

/** Safari ends a composition before the key that ended it arrives, and marks the key with this. */
const IME_KEY_CODE = 229;

function holdBackImeEnter(event: KeyboardEvent): void {
  const composing = event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE;
  if (event.key === 'Enter' && composing) event.preventDefault();
}

/** A form that checks its own fields, and is not sent by the Enter that confirms IME text. */
export function Form({ onSubmit, inline, children }: FormProps): ReactElement {
  return (
    <form
      className={inline ? styles.inline : styles.form}
      noValidate
      onKeyDownCapture={holdBackImeEnter}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
