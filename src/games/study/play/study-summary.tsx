import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { entryKey, labelOf } from '@/engine/study/cards';
import { outcomesOf, study, type Study } from '@/engine/study/study';
import { Rewards } from '@/records/stars/rewards';
import { Ending } from '@/shared/classroom/ending';
import type { SceneProps } from '@/shared/classroom/scene';
import { ResultPanel } from '@/shared/play/result-panel';
import { Stat, Stats } from '@/shared/play/status-bar';
import { WordChips } from '@/shared/questions/word-chips';
import { Row } from '@/shared/ui/layout';

/** The words of a study that were not right first time. */
export function stillToLearn(game: Study): string[] {
  return outcomesOf(game).flatMap(({ word, grade }) => (grade === 'first' ? [] : word));
}

interface StudySummaryProps extends Pick<SceneProps, 'sign' | 'supports'> {
  game: Study;
  /** The buttons for what to do next, of which one is marked `data-primary`. */
  children: ReactNode;
}

export function StudySummary({ game, children, ...scene }: StudySummaryProps): ReactElement {
  const { t } = useLingui();
  const missed = stillToLearn(game);
  const [total, { score }] = [game.cards.length, study.view(game)];
  return (
    <Ending {...scene}>
      <ResultPanel outcome="won" title={missed.length > 0 ? t`You did it!` : t`Every word right!`}>
        <Stats>
          <Stat
            label={t({ context: 'heading of a score', message: `Right first time` })}
            value={`${total - missed.length} / ${total}`}
          />
          <Stat label={t`Score`} value={score} />
        </Stats>
        <Rewards withWall />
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
    </Ending>
  );
}
