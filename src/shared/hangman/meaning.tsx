import type { ReactElement } from 'react';
import type { Secret } from '../../engine/rounds/turn';
import { useMessages } from '../i18n/translation';
import { speak, useHasVoice } from '../sound/speech';
import { IconButton } from '../ui/button';
import styles from './meaning.module.css';

/** The word and what it means, for after a round. */
export function Meaning({ word, hint, language, hintLanguage }: Secret): ReactElement {
  const t = useMessages().hangman;
  const hasVoice = useHasVoice(language);
  return (
    <div className={styles.meaning}>
      <p lang={language}>
        <b>{word}</b>
        {hint && ': '}
        <bdi lang={hintLanguage}>{hint}</bdi>
      </p>
      {hasVoice && (
        <IconButton icon="sound" label={t.say(word)} onClick={() => speak([word, language])} />
      )}
    </div>
  );
}
