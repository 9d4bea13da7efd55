import type { ReactElement } from 'react';
import { firstRounds, resultsOf, tally, type ClassGame } from '../../../engine/class-game';
import type { SchoolClass } from '../../../engine/people';
import { boardId } from '../../../engine/ranking';
import { useMessages } from '../../../i18n/messages';
import { discardGame } from '../../../state/class-games';
import { Button, ButtonLink } from '../../../ui/button';
import { Middle, Row } from '../../../ui/layout';
import { ResultPanel } from '../../../ui/result-panel';
import { Stat, Stats } from '../../../ui/status-bar';
import { SaveScore } from '../../../widgets/save-score';

export function Summary({
  game,
  schoolClass,
}: {
  game: ClassGame;
  schoolClass: SchoolClass;
}): ReactElement {
  const t = useMessages();
  const all = tally(resultsOf(game));
  const first = tally(firstRounds(resultsOf(game)));
  const board = boardId.classmates(game.classId, game.mode);
  return (
    <Middle>
      <ResultPanel outcome={first.won > 0 ? 'won' : 'lost'} title={t.classmates.finished}>
        <Stats>
          <Stat label={t.classmates.rounds} value={t.common.outOf(all.won, all.played)} />
          <Stat label={t.classmates.firstTry} value={t.common.outOf(first.won, first.played)} />
        </Stats>
        <SaveScore
          score={{
            id: game.id,
            board,
            points: first.won,
            outOf: first.played,
            tiebreak: first.won / first.played,
          }}
        />
        <Row>
          <Button
            look="primary"
            accent="green"
            data-primary
            onClick={() => discardGame(schoolClass, game.mode)}
          >
            {t.common.playAgain}
          </Button>
          <ButtonLink accent="violet" to={`/classmates/${game.classId}`}>
            {t.classmates.backToClass}
          </ButtonLink>
        </Row>
      </ResultPanel>
    </Middle>
  );
}
