import type { ReactElement } from 'react';
import {
  firstRounds,
  isRanked,
  missedIn,
  resultsOf,
  tally,
  type ClassGame,
} from '../../../engine/class-game';
import { boardId } from '../../../engine/ranking';
import { useMessages } from '../../../i18n/messages';
import type { ClassPlay } from '../../../state/class-play';
import { Button, ButtonLink } from '../../../ui/button';
import { Middle, Row } from '../../../ui/layout';
import { ResultPanel } from '../../../ui/result-panel';
import { Stat, Stats } from '../../../ui/status-bar';
import { SaveScore } from '../../../widgets/save-score';

export function Summary({ game, play }: { game: ClassGame; play: ClassPlay }): ReactElement {
  const t = useMessages();
  const results = resultsOf(game);
  const [all, first, missed] = [tally(results), tally(firstRounds(results)), missedIn(results)];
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
          <Button look="primary" accent="green" data-primary onClick={play.discard}>
            {game.mode === 'practice' ? t.classmates.practice.seeProgress : t.common.playAgain}
          </Button>
          {missed.length > 0 && (
            <Button accent="orange" onClick={() => play.start(missed)}>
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
