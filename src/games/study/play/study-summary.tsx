import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { entryKey, labelOf } from '@/engine/study/cards';
import { outcomesOf, study, type Study } from '@/engine/study/study';
import { ResultPanel } from '@/shared/play/result-panel';
import { Stat, Stats } from '@/shared/play/status-bar';
import { WordChips } from '@/shared/questions/word-chips';
import { Row } from '@/shared/ui/layout';
import styles from './study-summary.module.css';

/** The words of a study that were not right first time. */
export function stillToLearn(game: Study): string[] {
  return outcomesOf(game).flatMap(({ word, grade }) => (grade === 'first' ? [] : word));
}

/** The end of a study. `children` are the buttons for what to do next, of which one is marked `data-primary`. */
export function StudySummary({
  game,
  children,
}: {
  game: Study;
  children: ReactNode;
}): ReactElement {
  const { t } = useLingui();
  const missed = stillToLearn(game);
  const [total, { score }] = [game.cards.length, study.view(game)];
  return (
    <div className={styles.summary} data-testid="summary">
      <ResultPanel
        outcome={missed.length < total ? 'won' : 'lost'}
        title={missed.length > 0 ? t`That’s the end!` : t`Every word right!`}
      >
        <Stats>
          <Stat
            label={t({ context: 'heading of a score', message: `Right first time` })}
            value={`${total - missed.length} / ${total}`}
          />
          <Stat label={t`Score`} value={score} />
        </Stats>
        {missed.length > 0 && (
          <>
            <h3>{t`Still to learn`}</h3>
            <WordChips
              words={game.cards
                .filter((card) => missed.includes(entryKey(card)))
                .map((card) => ({ ...card, word: labelOf(card) }))}
            />
          </>
        )}
        <Row>{children}</Row>
      </ResultPanel>
    </div>
  );
}
