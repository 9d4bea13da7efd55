import { useLingui } from '@lingui/react/macro';
import type { ReactNode, ReactElement } from 'react';
import { entryKey, labelOf, type Card } from '@/engine/study/cards';
import styles from './word-chips.module.css';
import '@/shared/ui/fonts/plain.css';

type Chip = Pick<Card, 'word' | 'language' | 'note'>;

export function WordChips({ words }: { words: Chip[] }): ReactElement {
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

/** For the end of a game. `missed` holds `entryKey`s. */
export function StillToLearn({ cards, missed }: { cards: Card[]; missed: string[] }): ReactNode {
  const { t } = useLingui();
  const words = cards.filter((card) => missed.includes(entryKey(card)));
  if (words.length === 0) return null;
  return (
    <>
      <h3>{t`Still to learn`}</h3>
      <WordChips words={words.map((card) => ({ ...card, word: labelOf(card) }))} />
    </>
  );
}
