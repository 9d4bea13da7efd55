import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import type { Outcome } from '@/engine/game';
import type { QuestionKind } from '@/engine/questions/questions';
import { ResultPanel } from '@/shared/play/result-panel';
import { Button } from '@/shared/ui/button';
import type { BoardProps } from './board-props';
import styles from './word-result.module.css';

interface WordResultProps extends Pick<BoardProps<QuestionKind>, 'view' | 'dispatch'> {
  outcome: Outcome;
  title: string;
  children?: ReactNode;
}

/** Whatever takes the focus after an answer is described by this. */
export const RESULT_ID = 'word-result';

/** How a question went, with Next as soon as there is nothing else to do. */
export function WordResult({
  outcome,
  title,
  view,
  dispatch,
  children,
}: WordResultProps): ReactElement {
  const { t } = useLingui();

  const { question, justScored, streak } = view;
  return (
    // A new panel takes the focus again, now for its button.
    <ResultPanel key={String(question?.over)} outcome={outcome} title={title}>
      <div id={RESULT_ID} className={styles.detail}>
        {children}
      </div>
      {outcome === 'won' && question?.kind !== 'match' && (
        <strong>{streak > 1 ? t`+${justScored} · ${streak} in a row` : `+${justScored}`}</strong>
      )}
      {question?.over && (
        <Button
          look="primary"
          accent="green"
          icon="next"
          data-primary
          aria-describedby={RESULT_ID}
          onClick={() => dispatch({ type: 'next' })}
        >
          {t`Next`}
        </Button>
      )}
    </ResultPanel>
  );
}
