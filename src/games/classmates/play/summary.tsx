import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { classGame, isRanked, type ClassGame } from '@/engine/classmates/class-game';
import type { Person } from '@/engine/people/people';
import { boardId } from '@/engine/ranking';
import { Rewards } from '@/records/stars/rewards';
import { ResultPanel } from '@/shared/play/result-panel';
import { Stat, Stats } from '@/shared/play/status-bar';
import { SaveScore } from '@/shared/scores/save-score';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Middle, Row } from '@/shared/ui/layout';

interface SummaryProps {
  game: ClassGame;
  /** Someone who was missed may have left the class since. */
  dealable: Person[];
  onReplay: (only: string[]) => void;
  onDone: () => void;
}

export function Summary({ game, dealable, onReplay, onDone }: SummaryProps): ReactElement {
  const { t } = useLingui();
  const { all, firstTries: first, ...view } = classGame.view(game);
  const missed = view.missed.filter((one) => dealable.some(({ id }) => id === one));
  const board = boardId.classmates(game.classId, game.mode);
  return (
    <Middle>
      <ResultPanel withStudent outcome={all.won > 0 ? 'won' : 'lost'} title={t`Class dismissed!`}>
        <Stats>
          <Stat label={t`Rounds won`} value={`${all.won} / ${all.played}`} />
          <Stat label={t`On the first try`} value={`${first.won} / ${first.played}`} />
        </Stats>
        <Rewards />
        {isRanked(game) && (
          <SaveScore
            score={{
              id: game.id,
              board,
              points: first.won,
              outOf: first.played,
              tiebreak: first.won / first.played,
            }}
          />
        )}
        <Row>
          <Button look="primary" accent="green" data-primary onClick={onDone}>
            {t`Play again`}
          </Button>
          {missed.length > 0 && (
            <Button accent="orange" onClick={() => onReplay(missed)}>
              {t`Replay the ones I missed`}
            </Button>
          )}
          <ButtonLink accent="violet" to={`/classmates/${game.classId}`}>
            {t`Back to the class`}
          </ButtonLink>
        </Row>
      </ResultPanel>
    </Middle>
  );
}
