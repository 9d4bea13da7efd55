import { useSyncExternalStore, type ReactElement } from 'react';
import type { Secret } from '../engine/turn';
import { useCoreMessages } from '../i18n/core-messages';
import { speak, voiceFor, watchVoices } from '../platform/speech';
import { IconButton } from '../ui/button';
import styles from './meaning.module.css';

/** The word and what it means, for after a round. */
export function Meaning({ word, hint, language }: Secret): ReactElement {
  const t = useCoreMessages().words;
  const hasVoice = useSyncExternalStore(watchVoices, () => voiceFor(language) !== undefined);
  return (
    <div className={styles.meaning}>
      <p lang={language}>
        <b>{word}</b>
        {hint && `: ${hint}`}
      </p>
      {hasVoice && (
        <IconButton icon="sound" label={t.say(word)} onClick={() => speak(word, language)} />
      )}
    </div>
  );
}
