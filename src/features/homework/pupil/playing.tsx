import { useLingui } from '@lingui/react/macro';
import type { ComponentProps, ReactElement } from 'react';
import type { Way } from '@/engine/questions/kinds';
import { study, type Study } from '@/engine/study/study';
import { StudyBoard } from '@/games/study/play/study-board';
import { StudyFrame } from '@/games/study/play/study-frame';
import { useSignOf } from '@/records/wall/wall';
import { Scene } from '@/shared/classroom/scene';
import { joinParts } from '@/shared/i18n/direction';
import { PausePanel } from '@/shared/play/pause-panel';
import { useHoldWhileVisible } from '@/shared/play/presence';
import { WAY_DETAILS } from '@/shared/questions/boards';
import { ReadAloud } from '@/shared/sound/read-aloud';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { beginWay, packIdOf, pupilWork, type AttemptProps } from './pupil-work';

/** One way to play, from its introduction to its last word. */
export function Playing(props: AttemptProps & { way: Way }): ReactElement {
  const { homework, attempt, way, back } = props;
  const { t } = useLingui();
  const { title, forWhom, supports, ways } = homework.assignment;
  const saved = pupilWork.useGame(attempt.id);
  const isSaved = pupilWork.useIsSaved();
  // A game restored from a backup may be for a way that the pupil has since finished.
  const game = saved?.way === way ? saved : null;
  const sign = useSignOf(packIdOf(attempt) ?? homework.id);
  const parts = { done: attempt.marks.length, total: ways.length };
  const [name, detail] = [t(WAY_DETAILS[way].title), t(WAY_DETAILS[way].detail)];
  return (
    <StudyFrame
      {...{ way, game, supports, back }}
      name={joinParts([forWhom, title])}
      player={attempt.name}
    >
      {game ? (
        <Board {...{ game, sign, supports, parts }} />
      ) : (
        <Scene {...{ sign, supports }} moment="showing" lit={parts.done / parts.total}>
          <Panel
            centred
            accent="green"
            heading={t`Part ${{ part: attempt.marks.length + 1 }} of ${{ of: ways.length }}`}
          >
            <ReadAloud text={`${name}. ${detail}`}>
              <p>
                <b>{name}.</b> {detail}
              </p>
            </ReadAloud>
            <Button
              look="big"
              icon="next"
              ref={focusOnMount}
              onClick={() => beginWay(homework, attempt, way)}
            >
              {t`Next`}
            </Button>
            <p>
              {isSaved
                ? t`You can stop and come back. Your place is kept.`
                : t`This device cannot keep your place. Finish before you close this page.`}
            </p>
          </Panel>
        </Scene>
      )}
    </StudyFrame>
  );
}

type BoardProps = Pick<ComponentProps<typeof StudyBoard>, 'sign' | 'supports' | 'parts'>;

function Board({ game, ...scene }: BoardProps & { game: Study }): ReactElement | null {
  const presence = useHoldWhileVisible(pupilWork, game.id);
  if (presence === 'paused') return null;
  if (presence === 'elsewhere')
    return <PausePanel elsewhere onResume={() => pupilWork.resume(game.id)} />;
  return (
    <StudyBoard
      view={study.view(game)}
      {...scene}
      dispatch={(action) => pupilWork.dispatch(game.id, action)}
      playTime={pupilWork.playTime}
    />
  );
}
