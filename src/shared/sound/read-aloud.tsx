import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { IconButton } from '@/shared/ui/button';
import { keepFocus } from '@/shared/ui/focus';
import styles from './read-aloud.module.css';
import { speak, useHasVoice } from './speech';

/** Says a text that is in the interface's language. With no voice for that, there is no button. */
export function ReadAloudButton({ text }: { text: string }): ReactElement | null {
  const { t, i18n } = useLingui();
  if (!useHasVoice(i18n.locale)) return null;
  return (
    <IconButton
      icon="sound"
      label={t`Read this aloud`}
      onMouseDown={keepFocus}
      onClick={() => speak([text, i18n.locale])}
    />
  );
}

/** An instruction with that button beside it. `children` show it, if a paragraph will not do. */
export function ReadAloud(props: { text: string; children?: ReactElement }): ReactElement {
  return (
    <div className={styles.instruction}>
      {props.children ?? <p>{props.text}</p>}
      <ReadAloudButton text={props.text} />
    </div>
  );
}
