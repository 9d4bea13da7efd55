import type { ReactElement, ReactNode } from 'react';
import { outcomesOf, study, type Study } from '../../../engine/words/study';
import { ResultPanel } from '../../../shared/play/result-panel';
import { Stat, Stats } from '../../../shared/play/status-bar';
import { Row } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import styles from './study-summary.module.css';
import { WordChips } from './word-chips';

/** The words of a study that were not right first time. */
export function stillToLearn(game: Study): string[] {
  return outcomesOf(game).flatMap(({ word, grade }) => (grade === 'first' ? [] : word));
}

/** The end of a study. `children` are the ways on, of which one is marked `data-primary`. */
export function StudySummary({
  game,
  children,
}: {
  game: Study;
  children: ReactNode;
}): ReactElement {
  const { learn: t, common } = useMessages();
  const missed = stillToLearn(game);
  const { total, score } = study.view(game);
  return (
    <div className={styles.summary} data-testid="summary">
      <ResultPanel
        outcome={missed.length < total ? 'won' : 'lost'}
        title={missed.length > 0 ? t.finished : t.perfect}
      >
        <Stats>
          <Stat label={t.firstTime} value={common.outOf(total - missed.length, total)} />
          <Stat label={common.score} value={score} />
        </Stats>
        {missed.length > 0 && (
          <>
            <h3>{t.stillToLearn}</h3>
            <WordChips words={game.cards.filter(({ word }) => missed.includes(word))} />
          </>
        )}
        <Row>{children}</Row>
      </ResultPanel>
    </div>
  );
}
