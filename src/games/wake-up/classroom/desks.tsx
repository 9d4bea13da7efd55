import { useLingui } from '@lingui/react/macro';
import { memo, useCallback, useState, type ReactElement } from 'react';
import { callsForTaps, TAPS_IN_A_ROW, type Happening, type Student } from '@/engine/wake-up/lesson';
import { lessonGame, sleepinessOf, type LessonView } from '@/engine/wake-up/lesson-view';
import { useGameKeys } from '@/shared/play/game-keys';
import { playSound } from '@/shared/sound/sound';
import { lessonStore, tapStudent } from '../lesson/lesson-store';
import { Badge, Desk, type DeskTap, type SeatProps } from './desk';
import { DeskGrid } from './desk-grid';
import type { LessonProps } from './room-frame';
import { seatOfKey } from './seat-keys';

interface FirstTermDeskProps extends Student, SeatProps {
  /** A yawn or a coffee at this desk. */
  call: Happening | undefined;
}

const FirstTermDesk = memo(function FirstTermDesk({
  heavy,
  call,
  ...desk
}: FirstTermDeskProps): ReactElement {
  const { t } = useLingui();
  return (
    <Desk
      {...desk}
      art={{ heavy, yawning: call?.kind === 'yawn', coffee: call?.kind === 'coffee' }}
      details={heavy ? [t`heavy sleeper`] : []}
      calling={call !== undefined}
    >
      {call && <Badge accent="cyan" text={`×${TAPS_IN_A_ROW - call.taps}`} />}
    </Desk>
  );
});

export function Desks({ lesson: bySecond, live }: LessonProps<LessonView>): ReactElement {
  const { levelId } = bySecond;
  const latest = lessonStore.useGame(levelId);
  const lesson = live && latest ? lessonGame.view(latest) : bySecond;
  const [lastTaps, setLastTaps] = useState<Partial<Record<number, DeskTap>>>({});
  const { moment } = lesson;
  const active = live && moment !== 'ready';

  const tap = useCallback(
    (seat: number) => {
      const tapped = tapStudent(levelId, seat);
      if (!tapped) return;
      playSound(tapped.gain < 0 ? 'wrong' : 'tap', 7 - sleepinessOf(tapped.energy));
      setLastTaps((all) => ({
        ...all,
        [seat]: { count: (all[seat]?.count ?? 0) + 1, gain: tapped.gain },
      }));
    },
    [levelId],
  );

  useGameKeys((event) => {
    const seat = seatOfKey(event);
    if (active && seat !== null) tap(seat);
  });

  return (
    <DeskGrid dark={moment === 'film'}>
      {lesson.students.map((student, seat) => (
        <FirstTermDesk
          key={seat}
          {...student}
          seat={seat}
          call={lesson.happenings.find((it) => it.seat === seat && callsForTaps(it))}
          mode={
            lesson.outcome ? 'judged' : !active ? 'idle' : moment === 'film' ? 'dark' : 'active'
          }
          lastTap={lastTaps[seat]}
          onTap={tap}
        />
      ))}
    </DeskGrid>
  );
}
