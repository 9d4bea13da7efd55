import { useState, type ReactElement } from 'react';
import { useRoute } from 'wouter';
import { isSecondTerm, type SecondTermId } from '../../../engine/wake-up/level-ids';
import { termGame } from '../../../engine/wake-up/second-term/lesson-view';
import { PLANS } from '../../../engine/wake-up/second-term/plans';
import { newSeed } from '../../../shared/browser/chance';
import { NotFound } from '../../../shared/screen/not-found';
import { useSettings } from '../../../shared/settings/settings';
import { Briefing } from '../briefing';
import { LessonResult } from '../lesson-result';
import { LevelFrame } from '../level-frame';
import { useRoll } from '../roll';
import { useJustOpened } from '../you/just-opened';
import { Commentary } from './commentary';
import { IDEA_PICTURES } from './idea-pictures';
import { useMessages } from './messages';
import { Room } from './room';
import { secondTermStore } from './second-term-store';

export function TermScreen(): ReactElement {
  const [, params] = useRoute('/wake-up/:level');
  // The address changes before the next screen is ready, and this one stays up until then.
  const [levelId] = useState(params?.level);
  return isSecondTerm(levelId) ? <Lesson levelId={levelId} /> : <NotFound back="/wake-up" />;
}

function Lesson({ levelId }: { levelId: SecondTermId }): ReactElement {
  const t = useMessages().secondTerm;
  const saved = secondTermStore.useGame(levelId);
  const presence = secondTermStore.usePresence();
  const relaxed = useSettings((settings) => settings.halfSpeed);
  const [seed, setSeed] = useState(newSeed);

  const lesson = termGame.view(saved ?? termGame.start({ levelId, seed, relaxed }));
  const roll = useRoll(lesson.students);
  const underWay = saved !== null && !saved.outcome;
  const opened = useJustOpened(underWay);
  const { seconds, targets } = PLANS[levelId];
  const nextTarget = targets[lesson.stars - 1];

  function start(): void {
    secondTermStore.startLevel(levelId, seed);
    setSeed(newSeed());
  }

  const panel = !saved ? (
    <Briefing
      levelId={levelId}
      students={lesson.students.length}
      seconds={seconds}
      picture={IDEA_PICTURES[levelId]}
      onStart={start}
      onStartRanked={() => secondTermStore.startRankedLevel(levelId)}
    />
  ) : (
    saved.outcome && (
      <LessonResult
        lesson={lesson}
        remark={
          lesson.fault
            ? t.faults[lesson.fault](roll(lesson.sleepingSeats))
            : nextTarget !== undefined && t.nextStar(nextTarget)
        }
        opened={opened}
        onRetry={start}
      />
    )
  );

  return (
    <LevelFrame
      lesson={lesson}
      store={secondTermStore}
      underWay={underWay}
      rules={t.rules(targets)}
      onRetry={start}
      heard={<Commentary lesson={lesson} live={underWay && presence === 'here'} />}
    >
      <Room lesson={lesson} live={underWay} panel={panel} />
    </LevelFrame>
  );
}
