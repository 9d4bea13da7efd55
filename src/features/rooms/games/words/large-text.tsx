import type { ReactElement, ReactNode } from 'react';
import type { LanguageTag } from '@/engine/languages';
import type { Clue } from '@/engine/rounds/pairs';
import { hasClue, type Card } from '@/engine/study/cards';
import styles from '@/features/rooms/show/stage.module.css';
import { EntryPicture } from '@/shared/questions/entry-picture';
import '@/shared/ui/fonts/plain.css';

export function LargeClue({ language, ...clue }: Clue & { language: LanguageTag }): ReactNode {
  const { hint, picture, image } = clue;
  if (!hasClue(clue)) return null;
  return (
    <div className={styles.clues} data-testid="clue">
      {image && <EntryPicture image={image} />}
      {picture && <p className={styles.picture}>{picture}</p>}
      {hint && (
        <p
          className={styles.clue}
          style={{ '--root': Math.sqrt(hint.length) * 1.3 }}
          lang={language}
          dir="auto"
        >
          {hint}
        </p>
      )}
    </div>
  );
}

export function LargeWord({ word, language }: Pick<Card, 'word' | 'language'>): ReactElement {
  return (
    <p
      className={styles.word}
      style={{ '--length': word.length }}
      lang={language}
      dir="auto"
      translate="no"
      data-testid="word"
    >
      {word}
    </p>
  );
}
