import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { callsForTaps } from '@/engine/wake-up/lesson';
import type { LessonView } from '@/engine/wake-up/lesson-view';
import { levelOf } from '@/engine/wake-up/levels';
import { useOnChange } from '@/shared/play/on-change';
import { TimeWarnings } from '@/shared/play/time-warnings';
import { playSound, useMusic } from '@/shared/sound/sound';
import { Announcer } from '@/shared/ui/layout';
import { useBells } from './bells';
import type { LessonProps } from './room-frame';
import { useSeatNames } from './seat-names';

/** Long enough for a screen reader to finish one roll call before the next. */
const ROLL_CALL_SECONDS = 3;

/** All that is heard rather than seen: music, effects, and news for a screen reader. */
export function FirstTermCommentary({ lesson, live }: LessonProps<LessonView>): ReactElement {
  const { t } = useLingui();
  const [rollCall, setRollCall] = useState('');
  const namesAt = useSeatNames(lesson.students);
  const { moment } = lesson;
  const call = lesson.happenings.find(callsForTaps);
  const names = call ? namesAt([call.seat]) : '';
  const called = call?.kind === 'yawn' ? t`${names} is yawning.` : t`${names} has the coffee.`;

  useMusic(live && moment !== 'hush' ? 'classroom' : null);
  useBells(lesson, live);
  useOnChange(
    moment,
    () => (moment === 'glance' || moment === 'hush-coming') && playSound('warning'),
  );
  useOnChange(call?.until, () => call && playSound(call.kind === 'yawn' ? 'stroke' : 'right'));
  useOnChange(Math.ceil(lesson.second / ROLL_CALL_SECONDS), () => {
    const asleep = lesson.sleepingSeats;
    setRollCall(
      asleep.length > 0
        ? t`Asleep: ${{ names: namesAt(asleep) }}.`
        : rollCall && t`Everyone is awake.`,
    );
  });

  return (
    <>
      <Announcer>{live ? rollCall : ''}</Announcer>
      <Announcer>{live && call ? called : ''}</Announcer>
      {live && lesson.second > 0 && levelOf(lesson.levelId).seconds !== null && (
        <TimeWarnings msLeft={lesson.clockMs} />
      )}
    </>
  );
}
