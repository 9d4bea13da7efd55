import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useRoute } from 'wouter';
import { isSecondTerm, type SecondTermId } from '@/engine/wake-up/level-ids';
import { termGame } from '@/engine/wake-up/second-term/lesson-view';
import { PLANS } from '@/engine/wake-up/second-term/plans';
import { newSeed } from '@/shared/browser/chance';
import { NotFound } from '@/shared/screen/not-found';
import { useSettings } from '@/shared/settings/settings';
import { useSeatNames } from '../classroom/seat-names';
import { Briefing } from '../lesson/briefing';
import { LessonResult } from '../lesson/lesson-result';
import { LevelFrame } from '../lesson/level-frame';
import { useJustOpened } from '../you/just-opened';
import { Commentary } from './commentary';
import { IDEA_PICTURES } from './idea-pictures';
import { TermRoom } from './room';
import { secondTermStore } from './second-term-store';

const FAULT_TEXTS = {
  idle: (): MessageDescriptor =>
    msg`Your bolts sat full and no more could come, so spend them sooner.`,
  spilled: (): MessageDescriptor =>
    msg`Too many bolts went on students who were wide awake already.`,
  nudged: (): MessageDescriptor =>
    msg`One nudge at a time could not keep up, so try your other tools.`,
  'short-note': (): MessageDescriptor =>
    msg`Your notes reached too few, so wait until more sleepy neighbours link up.`,
  quiet: (): MessageDescriptor =>
    msg`A chatterbox left the green and went quiet, so the neighbours sank.`,
  snored: (): MessageDescriptor =>
    msg`The snoring dragged the neighbours down, so nudge a snorer first.`,
  fumes: (): MessageDescriptor => msg`Clouds dropped on desks that you had not reached in time.`,
  noisy: (): MessageDescriptor =>
    msg`Noise kept turning her round, and no bolts come while she looks.`,
  seen: (): MessageDescriptor => msg`You moved while she was looking, and she took your bolts.`,
  turned: (who: string): MessageDescriptor =>
    msg`The noise made her turn round, and she caught ${who}.`,
  close: (who: string): MessageDescriptor =>
    msg`So close, but the bell rang before you got to ${who}.`,
};

export function TermScreen(): ReactElement {
  const [, params] = useRoute('/wake-up/:level');
  // The address changes before the next screen is ready, and this one stays up until then.
  const [levelId] = useState(params?.level);
  return isSecondTerm(levelId) ? <Lesson levelId={levelId} /> : <NotFound back="/wake-up" />;
}

function Lesson({ levelId }: { levelId: SecondTermId }): ReactElement {
  const { t } = useLingui();
  const saved = secondTermStore.useGame(levelId);
  const presence = secondTermStore.usePresence();
  const relaxed = useSettings((settings) => settings.halfSpeed);
  const [seed, setSeed] = useState(newSeed);

  const lesson = termGame.view(saved ?? termGame.start({ levelId, seed, relaxed }));
  const roll = useSeatNames(lesson.students);
  const underWay = saved !== null && !saved.outcome;
  const opened = useJustOpened(underWay);
  const { seconds, targets } = PLANS[levelId];
  const [two, three] = targets;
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
            ? t(FAULT_TEXTS[lesson.fault](roll(lesson.sleepingSeats)))
            : nextTarget !== undefined && t`Next star at ${nextTarget} points.`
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
      rules={[
        t`Pick a tool, then a desk. On a keyboard, Q, W, E and R pick tools, and numbers pick desks.`,
        t`Tools cost bolts. You get one every two seconds, and one a second near the end. You can hold five.`,
        t`Where there is a noise bar, filling it turns the teacher round. She catches anyone asleep, and takes your bolts if you move.`,
        t`At the bell, every meter must be at the middle line or above.`,
        t`Each second, a green meter scores 10 and a yellow one 5, unless she is looking.`,
        t`A pass earns one star. Here, ${two} points earn two, and ${three} earn three.`,
      ]}
      onRetry={start}
      heard={<Commentary lesson={lesson} live={underWay && presence === 'here'} />}
    >
      <TermRoom lesson={lesson} live={underWay} panel={panel} />
    </LevelFrame>
  );
}
