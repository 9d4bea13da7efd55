import type { ReactElement } from 'react';
import type { HintedWord } from '@/engine/rounds/turn';
import styles from './word-chips.module.css';
import '@/shared/ui/fonts/plain.css';

export function WordChips({
  words,
}: {
  words: Pick<HintedWord, 'word' | 'language'>[];
}): ReactElement {
  return (
    <ul className={styles.chips} translate="no">
      {words.map(({ word, language }, at) => (
        <li key={at} lang={language} dir="auto">
          {word}
        </li>
      ))}
    </ul>
  );
}
