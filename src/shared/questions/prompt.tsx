import type { ReactElement, ReactNode } from 'react';
import { ReadAloud } from '@/shared/sound/read-aloud';
import styles from './board.module.css';

/** Whatever takes the focus for an answer is named or described by this. */
export const PROMPT_ID = 'question-prompt';

interface PromptProps {
  /** The board's heading, which says what to do. */
  instruction: string;
  /** There is no room for the instruction, so it is only for a screen reader. */
  isCompact?: boolean;
  children?: ReactNode;
}

export function Prompt({ instruction, isCompact, children }: PromptProps): ReactElement {
  const heading = <h2 className={isCompact ? 'visually-hidden' : undefined}>{instruction}</h2>;
  return (
    <div id={PROMPT_ID} className={styles.prompt}>
      {isCompact ? heading : <ReadAloud text={instruction}>{heading}</ReadAloud>}
      {children}
    </div>
  );
}
