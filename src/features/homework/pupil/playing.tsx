import type { ReactElement } from 'react';
import type { Way } from '../../../engine/words/cards';
import { study, type Study } from '../../../engine/words/study';
import type { Given, Go } from '../../../games/words/homework/pupil-work-save';
import { useMessages as useLearnMessages } from '../../../games/words/learn/messages';
import { StudyBoard } from '../../../games/words/learn/study-board';
import { StudyFrame } from '../../../games/words/learn/study-frame';
import { PausePanel } from '../../../shared/play/pause-panel';
import { useHoldWhileVisible } from '../../../shared/play/presence';
import { Button } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Middle, Panel } from '../../../shared/ui/layout';
import { useMessages } from '../messages';
import { beginWay, pupilWork } from './pupil-work';

interface PlayingProps {
  given: Given;
  go: Go;
  way: Way;
  back: string;
}

/** One way to play, from the breath before it to its last word. */
export function Playing({ given, go, way, back }: PlayingProps): ReactElement {
  const t = useMessages().homework;
  const { learn } = useLearnMessages();
  const { title, supports, ways } = given.assignment;
  const saved = pupilWork.useGame(go.id);
  const isSaved = pupilWork.useIsSaved();
  // One from a backup may be of a way that has been finished since.
  const game = saved?.way === way ? saved : null;
  return (
    <StudyFrame {...{ way, game, supports, back }} name={title} player={go.name}>
      {game ? (
        <Board given={given} game={game} />
      ) : (
        <Middle>
          <Panel centred accent="green" heading={t.part(go.marks.length + 1, ways.length)}>
            <p>
              <b>{learn.ways[way].title}.</b> {learn.ways[way].detail}
            </p>
            <Button
              look="big"
              icon="next"
              ref={focusOnMount}
              onClick={() => beginWay(given, go, way)}
            >
              {learn.next}
            </Button>
            <p>{isSaved ? t.laterToo : t.notLater}</p>
          </Panel>
        </Middle>
      )}
    </StudyFrame>
  );
}

function Board({ given, game }: { given: Given; game: Study }): ReactElement | null {
  const presence = useHoldWhileVisible(pupilWork, game.id);
  if (presence === 'paused') return null;
  if (presence === 'elsewhere')
    return <PausePanel elsewhere onResume={() => pupilWork.resume(game.id)} />;
  return (
    <StudyBoard
      view={study.view(game)}
      supports={given.assignment.supports}
      dispatch={(action) => pupilWork.dispatch(game.id, action)}
      playTime={pupilWork.playTime}
    />
  );
}
