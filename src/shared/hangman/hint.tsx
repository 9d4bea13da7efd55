import { useEffect, useState, type ReactElement } from 'react';
import { useMessages } from '../i18n/translation';
import { IconButton } from '../ui/button';
import styles from './hint.module.css';

export interface HintProps {
  text: string;
  lang?: string;
  showForMs: number;
}

export function Hint({ text, lang, showForMs }: HintProps): ReactElement {
  const t = useMessages();
  const [open, setOpen] = useState(false);

  useEffect(() => {
    if (!open) return;
    const timer = setTimeout(setOpen, showForMs, false);
    return () => clearTimeout(timer);
  }, [open, showForMs]);

  return (
    <div className={styles.hint} data-accent="yellow">
      <IconButton
        icon="bulb"
        label={t.hangman.hint}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
      <div role="status">
        {open && (
          <p lang={lang} dir="auto">
            {text}
          </p>
        )}
      </div>
    </div>
  );
}
