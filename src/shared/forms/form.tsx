import type { FormEvent, KeyboardEvent, ReactElement, ReactNode, SyntheticEvent } from 'react';
import styles from './form.module.css';

interface FormProps {
  onSubmit: () => void;
  /** Hears a change to any of its fields. */
  onChange?: (event: FormEvent) => void;
  /** While it is being sent, nothing in it can be changed, as that would be lost. */
  busy?: boolean;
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
export function Form({ onSubmit, onChange, busy, inline, children }: FormProps): ReactElement {
  // Disabling the controls would drop the focus.
  function holdWhileBusy(event: SyntheticEvent): void {
    if (!busy) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <form
      className={inline ? styles.inline : styles.form}
      noValidate
      aria-busy={busy}
      onChange={onChange}
      onChangeCapture={holdWhileBusy}
      onClickCapture={holdWhileBusy}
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
