import type { ReactElement, ReactNode } from 'react';
import type { LanguageTag } from '@/engine/languages';
import styles from '@/features/rooms/show/stage.module.css';
import '@/shared/ui/fonts/plain.css';

interface ClueProps {
  hint: string | null;
  picture?: string;
  language: LanguageTag;
}

export function LargeClue({ hint, picture, language }: ClueProps): ReactNode {
  if (!hint && !picture) return null;
  return (
    <div data-testid="clue">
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

export function LargeWord({
  word,
  language,
}: {
  word: string;
  language: LanguageTag;
}): ReactElement {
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
