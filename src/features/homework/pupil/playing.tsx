import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Way } from '@/engine/study/cards';
import { study, type Study } from '@/engine/study/study';
import { StudyBoard } from '@/games/study/play/study-board';
import { StudyFrame } from '@/games/study/play/study-frame';
import type { ReceivedHomework, HomeworkAttempt } from '@/records/homework/pupil-work-save';
import { PausePanel } from '@/shared/play/pause-panel';
import { useHoldWhileVisible } from '@/shared/play/presence';
import { WAY_TEXTS } from '@/shared/questions/way-texts';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Middle, Panel } from '@/shared/ui/layout';
import { beginWay, pupilWork } from './pupil-work';

interface PlayingProps {
  given: ReceivedHomework;
  go: HomeworkAttempt;
  way: Way;
  back: string;
}

/** One way to play, from the breath before it to its last word. */
export function Playing({ given, go, way, back }: PlayingProps): ReactElement {
  const { t } = useLingui();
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
          <Panel
            centred
            accent="green"
            heading={t`Part ${{ part: go.marks.length + 1 }} of ${{ of: ways.length }}`}
          >
            <p>
              <b>{t(WAY_TEXTS[way].title)}.</b> {t(WAY_TEXTS[way].detail)}
            </p>
            <Button
              look="big"
              icon="next"
              ref={focusOnMount}
              onClick={() => beginWay(given, go, way)}
            >
              {t`Next`}
            </Button>
            <p>
              {isSaved
                ? t`You can stop and come back. Your place is kept.`
                : t`This device cannot keep your place. Finish before you close this page.`}
            </p>
          </Panel>
        </Middle>
      )}
    </StudyFrame>
  );
}

function Board({ given, game }: { given: ReceivedHomework; game: Study }): ReactElement | null {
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
