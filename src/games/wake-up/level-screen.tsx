import { useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { boardId } from '../../engine/ranking';
import { lessonGame } from '../../engine/wake-up/lesson-view';
import { levelOf, WAKE_UP_LEVEL_IDS, type WakeUpLevelId } from '../../engine/wake-up/levels';
import { newSeed } from '../../shared/browser/chance';
import { PauseButton } from '../../shared/play/pause-button';
import { PausePanel } from '../../shared/play/pause-panel';
import { usePauseWhenAway } from '../../shared/play/presence';
import { Stat, StatusBar, Timer } from '../../shared/play/status-bar';
import { scoreText } from '../../shared/scores/board-table';
import { NotFound } from '../../shared/screen/not-found';
import { Screen } from '../../shared/screen/screen';
import { useSettings } from '../../shared/settings/settings';
import { KindSwitch, SoundSwitch } from '../../shared/sound/sound-switches';
import { Button, ButtonLink } from '../../shared/ui/button';
import { Bullets } from '../../shared/ui/layout';
import { Briefing } from './briefing';
import { Classroom } from './classroom';
import { LessonResult } from './lesson-result';
import { lessonStore, startLevel, useLessonBySecond } from './lesson-store';
import { LiveLesson } from './live-lesson';
import { useMessages } from './messages';
import { PaceSetting } from './pace-setting';

export function LevelScreen(): ReactElement {
  const { level } = useParams();
  const levelId = WAKE_UP_LEVEL_IDS.find((id) => id === level);
  return levelId ? <Level levelId={levelId} /> : <NotFound back="/wake-up" />;
}

function Level({ levelId }: { levelId: WakeUpLevelId }): ReactElement {
  const t = useMessages();
  const saved = useLessonBySecond(levelId);
  const best = lessonStore.use(
    ({ bests }) => bests.find((other) => other.levelId === levelId)?.result ?? 0,
  );
  const presence = lessonStore.usePresence();
  const relaxed = useSettings((settings) => settings.halfSpeed);
  // The class that waits for Start is the class that plays.
  const [seed, setSeed] = useState(newSeed);
  usePauseWhenAway(lessonStore);

  const lesson = lessonGame.view(saved ?? lessonGame.start({ levelId, seed, relaxed }));
  const underWay = saved !== null && !saved.outcome;
  const endless = levelOf(levelId).seconds === null;
  const board = { id: boardId.wakeUp(levelId), name: t.wakeUp.levelName(levelId) };

  function start(): void {
    startLevel(levelId, seed);
    setSeed(newSeed());
  }

  return (
    <Screen
      title={board.name}
      accent="yellow"
      back="/wake-up"
      layout="game"
      actions={underWay && presence === 'here' && <PauseButton onPause={lessonStore.pause} />}
      menu={{
        help: <Bullets items={t.wakeUp.rules} />,
        settings: <PaceSetting />,
        board,
        onOpen: lessonStore.pause,
      }}
      status={
        <StatusBar
          controls={
            <>
              <SoundSwitch />
              <KindSwitch kind="music" />
              <KindSwitch kind="effects" />
            </>
          }
        >
          <Stat
            label={t.common.best}
            value={scoreText({ board: board.id, points: best }, t)}
            testId="best"
          />
          {!endless && <Stat label={t.common.score} value={lesson.points} testId="score" />}
          <Timer ms={lesson.clockMs} countsDown={!endless} />
        </StatusBar>
      }
    >
      {underWay && presence !== 'here' ? (
        <PausePanel
          elsewhere={presence === 'elsewhere'}
          onResume={() => lessonStore.resume(levelId)}
        >
          <Button icon="retry" onClick={start}>
            {t.wakeUp.retry}
          </Button>
          <ButtonLink to="/wake-up">{t.wakeUp.levels}</ButtonLink>
        </PausePanel>
      ) : (
        <Classroom
          lesson={lesson}
          live={underWay}
          panel={
            !saved ? (
              <Briefing levelId={levelId} onStart={start} />
            ) : (
              saved.outcome && <LessonResult lesson={lesson} onRetry={start} />
            )
          }
        />
      )}
      <LiveLesson lesson={lesson} live={underWay && presence === 'here'} />
    </Screen>
  );
}
