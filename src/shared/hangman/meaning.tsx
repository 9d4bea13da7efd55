import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { HintedWord } from '@/engine/rounds/turn';
import { speak, useHasVoice } from '@/shared/sound/speech';
import { IconButton } from '@/shared/ui/button';
import styles from './meaning.module.css';

/** The word and what it means, for after a round. */
export function Meaning({
  word,
  note,
  hint,
  language,
  hintLanguage,
}: HintedWord & { note?: string }): ReactElement {
  const { t } = useLingui();
  const hasVoice = useHasVoice(language);
  return (
    <div className={styles.meaning}>
      <p lang={language} dir="auto">
        <b>{word}</b>
        {note && ` (${note})`}
        {hint && (/^fr\b/.test(hintLanguage ?? language) ? '\u00a0: ' : ': ')}
        <bdi lang={hintLanguage}>{hint}</bdi>
      </p>
      {hasVoice && (
        <IconButton icon="sound" label={t`Say “${word}”`} onClick={() => speak([word, language])} />
      )}
    </div>
  );
}
