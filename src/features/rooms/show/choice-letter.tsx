import type { ReactElement } from 'react';
import type { Accent } from '@/shared/ui/accent';
import styles from './choice-letter.module.css';

/** As on the answer cards, in every language. */
export const LETTERS = ['A', 'B', 'C', 'D'];
const ACCENTS: Accent[] = ['pink', 'yellow', 'violet', 'cyan'];

export function ChoiceLetter({ choice }: { choice: number }): ReactElement {
  return (
    <b className={styles.letter} data-accent={ACCENTS[choice]} translate="no">
      {LETTERS[choice]}
    </b>
  );
}
