import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { readingTimeMs } from '@/engine/rounds/hints';
import type { Supports } from '@/engine/supports';
import { useSupport } from '@/shared/settings/settings';
import { useSpeech } from '@/shared/sound/speech';
import { IconButton } from '@/shared/ui/button';
import styles from './hint.module.css';

export interface HintProps {
  text: string;
  lang?: string;
  supports?: Supports;
}

export function Hint({ text, lang, supports }: HintProps): ReactElement {
  const { t, i18n } = useLingui();
  const stays = useSupport('clueShown', supports);
  const isRead = useSupport('clueAloud', supports);
  const [asked, setAsked] = useState(false);
  const open = asked || stays;
  useSpeech(open && isRead ? [[text, lang ?? i18n.locale]] : []);

  useEffect(() => {
    if (!asked) return;
    const timer = setTimeout(setAsked, readingTimeMs(text), false);
    return () => clearTimeout(timer);
  }, [asked, text]);

  return (
    <div className={styles.hint} data-accent="yellow">
      <IconButton
        icon="bulb"
        label={t`Hint`}
        aria-expanded={open}
        onClick={() => setAsked(!asked)}
      />
      <div role="status">
        {open && (
          <p lang={lang} dir="auto" data-testid="clue">
            {text}
          </p>
        )}
      </div>
    </div>
  );
}
