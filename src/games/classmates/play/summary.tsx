import type { ReactElement } from 'react';
import { classGame, isRanked, type ClassGame } from '../../../engine/classmates/class-game';
import type { Person } from '../../../engine/people/people';
import { boardId } from '../../../engine/ranking';
import { ResultPanel } from '../../../shared/play/result-panel';
import { Stat, Stats } from '../../../shared/play/status-bar';
import { SaveScore } from '../../../shared/scores/save-score';
import { Button, ButtonLink } from '../../../shared/ui/button';
import { Middle, Row } from '../../../shared/ui/layout';
import { useMessages } from '../messages';

interface SummaryProps {
  game: ClassGame;
  /** Someone who was missed may have left the class since. */
  dealable: Person[];
  onReplay: (only: string[]) => void;
  onDone: () => void;
}

export function Summary({ game, dealable, onReplay, onDone }: SummaryProps): ReactElement {
  const t = useMessages();
  const { all, firstTries: first, ...view } = classGame.view(game);
  const missed = view.missed.filter((one) => dealable.some(({ id }) => id === one));
  const board = boardId.classmates(game.classId, game.mode);
  return (
    <Middle>
      <ResultPanel outcome={all.won > 0 ? 'won' : 'lost'} title={t.classmates.finished}>
        <Stats>
          <Stat label={t.classmates.rounds} value={t.common.outOf(all.won, all.played)} />
          <Stat label={t.classmates.firstTry} value={t.common.outOf(first.won, first.played)} />
        </Stats>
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
            {t.common.playAgain}
          </Button>
          {missed.length > 0 && (
            <Button accent="orange" onClick={() => onReplay(missed)}>
              {t.classmates.replayMissed}
            </Button>
          )}
          <ButtonLink accent="violet" to={`/classmates/${game.classId}`}>
            {t.classmates.backToClass}
          </ButtonLink>
        </Row>
      </ResultPanel>
    </Middle>
  );
}
