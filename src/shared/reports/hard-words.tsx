import type { ReactElement } from 'react';
import styles from './hard-words.module.css';
import type { HardWord } from './hardest';
import { useMessages } from './messages';

export function HardWords({
  words,
  language,
}: {
  words: HardWord[];
  language: string;
}): ReactElement {
  const t = useMessages().reports;
  if (words.length === 0) return <p>{t.noneHard}</p>;
  return (
    <ol className={styles.words}>
      {words.map(({ word, missed, asked, slip }, at) => (
        <li key={at} style={{ '--share': `${(100 * missed) / asked}%` }}>
          <b lang={language}>{word}</b> {slip && <bdi lang={language}>{t.slip(slip)}</bdi>}{' '}
          <span>{t.missedBy(missed, asked)}</span>
        </li>
      ))}
    </ol>
  );
}
