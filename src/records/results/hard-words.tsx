import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import styles from './hard-words.module.css';
import type { HardWord } from './hardest';

interface HardWordsProps {
  words: HardWord[];
  language: string;
}

export function HardWords({ words, language }: HardWordsProps): ReactElement {
  const { t } = useLingui();
  if (words.length === 0) return <p>{t`Everyone got every word right first time.`}</p>;
  return (
    <ol className={styles.words}>
      {words.map(({ word, missed, asked, mistake }, at) => (
        <li key={at} style={{ '--share': `${(100 * missed) / asked}%` }}>
          <b lang={language} dir="auto">
            {word}
          </b>{' '}
          {mistake && <bdi lang={language}>{t`“${{ text: mistake }}”`}</bdi>}{' '}
          <span>{t`${missed} of ${asked} missed it`}</span>
        </li>
      ))}
    </ol>
  );
}
