import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Meaning } from '@/shared/hangman/meaning';
import { OUTCOME_TITLES } from '@/shared/i18n/outcome-titles';
import { LeadButton, ResultPanel } from '@/shared/play/result-panel';
import type { ResultProps } from './kind-board';
import styles from './word-result.module.css';

interface WordResultProps extends Omit<ResultProps, 'score'> {
  /** Null to show no points. */
  score: ResultProps['score'] | null;
  title?: string;
  /** In place of the word and its meaning. */
  children?: ReactNode;
}

/** Whatever takes the focus after an answer is described by this. */
export const RESULT_ID = 'word-result';

/** How a question went, with Next as soon as there is nothing else to do. */
export function WordResult({
  question: { verdict, over },
  card,
  score,
  onNext,
  title,
  children,
}: WordResultProps): ReactElement {
  const { t } = useLingui();
  const outcome = verdict === 'wrong' ? 'lost' : 'won';
  return (
    // A new panel takes the focus again, now for its button.
    <ResultPanel key={String(over)} outcome={outcome} title={title ?? t(OUTCOME_TITLES[outcome])}>
      <div id={RESULT_ID} className={styles.detail}>
        {children ?? <Meaning {...card} />}
      </div>
      {outcome === 'won' && score && <Points justScored={score.justScored} streak={score.streak} />}
      {over && (
        <LeadButton icon="next" aria-describedby={RESULT_ID} onClick={onNext}>
          {t`Next`}
        </LeadButton>
      )}
    </ResultPanel>
  );
}

function Points({ justScored, streak }: ResultProps['score']): ReactElement {
  const { t } = useLingui();
  return (
    <strong>
      {streak > 1 ? t`+${justScored} · ${streak} in a row` : <bdi>+{justScored}</bdi>}
    </strong>
  );
}
