import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { lessonGame } from '@/engine/wake-up/lesson-view';
import { WAKE_UP_LEVEL_IDS, type WakeUpLevelId } from '@/engine/wake-up/level-ids';
import { levelOf } from '@/engine/wake-up/levels';
import { newSeed } from '@/shared/browser/chance';
import { formatClock } from '@/shared/i18n/formats';
import { NotFound } from '@/shared/screen/not-found';
import { useSettings } from '@/shared/settings/settings';
import { Classroom } from '../classroom/classroom';
import { LiveLesson } from '../classroom/live-lesson';
import { useSeatNames } from '../classroom/seat-names';
import { WAKE_UP_RULES } from '../wake-up-rules';
import { useJustOpened } from '../you/just-opened';
import { Briefing } from './briefing';
import { LessonResult } from './lesson-result';
import { lessonStore, useLessonBySecond } from './lesson-store';
import { LevelFrame } from './level-frame';

export function LevelScreen(): ReactElement {
  const { level } = useParams();
  const levelId = WAKE_UP_LEVEL_IDS.find((id) => id === level);
  return levelId ? <Level levelId={levelId} /> : <NotFound back="/wake-up" />;
}

function Level({ levelId }: { levelId: WakeUpLevelId }): ReactElement {
  const { t } = useLingui();
  const saved = useLessonBySecond(levelId);
  const presence = lessonStore.usePresence();
  const relaxed = useSettings((settings) => settings.halfSpeed);
  // The class that waits for Start is the class that plays.
  const [seed, setSeed] = useState(newSeed);

  const lesson = lessonGame.view(saved ?? lessonGame.start({ levelId, seed, relaxed }));
  const roll = useSeatNames(lesson.students);
  const underWay = saved !== null && !saved.outcome;
  const opened = useJustOpened(underWay);
  const { seconds } = levelOf(levelId);

  function start(): void {
    lessonStore.startLevel(levelId, seed);
    setSeed(newSeed());
  }

  const panel = !saved ? (
    <Briefing
      levelId={levelId}
      students={lesson.students.length}
      seconds={seconds}
      onStart={start}
      onStartRanked={() => lessonStore.startRankedLevel(levelId)}
    />
  ) : (
    saved.outcome && (
      <LessonResult
        lesson={lesson}
        title={
          seconds === null
            ? t`You lasted ${{ seconds: formatClock(lesson.clockMs / 1000) }}`
            : undefined
        }
        remark={saved.outcome === 'lost' && t`Asleep: ${{ who: roll(lesson.sleepingSeats) }}.`}
        opened={opened}
        onRetry={start}
      />
    )
  );

  return (
    <LevelFrame
      lesson={lesson}
      store={lessonStore}
      underWay={underWay}
      rules={WAKE_UP_RULES.map((line) => t(line))}
      onRetry={start}
      heard={<LiveLesson lesson={lesson} live={underWay && presence === 'here'} />}
    >
      <Classroom lesson={lesson} live={underWay} panel={panel} />
    </LevelFrame>
  );
}
