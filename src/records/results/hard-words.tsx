import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import styles from './hard-words.module.css';
import type { HardWord } from './hardest';

export function HardWords({
  words,
  language,
}: {
  words: HardWord[];
  language: string;
}): ReactElement {
  const { t } = useLingui();
  if (words.length === 0) return <p>{t`Everyone got every word right first time.`}</p>;
  return (
    <ol className={styles.words}>
      {words.map(({ word, missed, asked, slip }, at) => (
        <li key={at} style={{ '--share': `${(100 * missed) / asked}%` }}>
          <b lang={language} dir="auto">
            {word}
          </b>{' '}
          {slip && <bdi lang={language}>{t`“${{ text: slip }}”`}</bdi>}{' '}
          <span>{t`${missed} of ${asked} missed it`}</span>
        </li>
      ))}
    </ol>
  );
}
