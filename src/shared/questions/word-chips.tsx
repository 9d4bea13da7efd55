import type { ReactElement } from 'react';
import type { Card } from '@/engine/study/cards';
import styles from './word-chips.module.css';
import '@/shared/ui/fonts/plain.css';

export function WordChips({
  words,
}: {
  words: Pick<Card, 'word' | 'language' | 'note'>[];
}): ReactElement {
  return (
    <ul className={styles.chips} translate="no">
      {words.map(({ word, language, note }, at) => (
        <li key={at} lang={language} dir="auto">
          {word}
          {note && <small> {note}</small>}
        </li>
      ))}
    </ul>
  );
}
