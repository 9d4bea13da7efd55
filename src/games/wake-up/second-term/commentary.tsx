import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { isAwake } from '@/engine/wake-up/lesson';
import { sleepinessOf, seatsWhere } from '@/engine/wake-up/lesson-view';
import type { TermView } from '@/engine/wake-up/second-term/lesson-view';
import { isFresh, type TermStudent } from '@/engine/wake-up/second-term/seating';
import { useOnChange } from '@/shared/play/on-change';
import { TimeWarnings } from '@/shared/play/time-warnings';
import { playSound, useMusic } from '@/shared/sound/sound';
import { Announcer } from '@/shared/ui/layout';
import { useBells } from '../classroom/bells';
import { useSeatNames } from '../classroom/seat-names';

/** Long enough for a screen reader to finish one report before the next. */
const REPORT_SECONDS = 4;

/** All that is heard rather than seen: music, effects, and news for a screen reader. */
export function SecondTermCommentary({
  lesson,
  live,
}: {
  lesson: TermView;
  live: boolean;
}): ReactElement {
  const { t } = useLingui();
  const namesAt = useSeatNames(lesson.students);
  const [report, setReport] = useState('');
  const { students, moment, fumes, drumsIn } = lesson;
  const running = live && moment !== 'ready';

  useMusic(live && moment !== 'watching' ? 'classroom' : null);
  useBells(lesson, live);
  useOnChange(moment, () => moment === 'glance' && playSound('warning'));
  useOnChange(fumes?.dropsAt, () => fumes && running && playSound('stroke'));
  useOnChange(lesson.second, () => drumsIn === 0 && running && playSound('drums'));

  /** What most needs a move comes first, in case the rest is cut short. */
  function describe(): string {
    const about = (
      say: (names: string) => string,
      test: (student: TermStudent) => boolean,
    ): string => {
      const seats = seatsWhere(students, test);
      return seats.length > 0 ? say(namesAt(seats)) : '';
    };
    const parts = [
      about(
        (names: string) => t`Chatterbox tiring: ${names}.`,
        ({ trait, energy }) => trait === 'chatterbox' && sleepinessOf(energy) > 0,
      ),
      about(
        (names: string) => t`Snorer drooping: ${names}.`,
        (student) => student.trait === 'snorer' && !isFresh(student),
      ),
      about(
        (names: string) => t`Asleep: ${names}.`,
        (student) => !isAwake(student),
      ),
      about(
        (names: string) => t`Bored: ${names}.`,
        (student) => isAwake(student) && !isFresh(student),
      ),
      `${t`${plural({ bolts: lesson.bolts }, { one: '# bolt', other: '# bolts' })}`}.`,
      lesson.noise > 0 && `${t`Noise ${{ percent: lesson.noise }}%`}.`,
    ];
    return parts.filter(Boolean).join(' ');
  }
  useOnChange(running && Math.floor(lesson.second / REPORT_SECONDS), () => setReport(describe()));

  return (
    <>
      <Announcer>
        {live && !running
          ? t`${{ rows: students.length / lesson.columns }} rows of ${{ columns: lesson.columns }} desks.`
          : ''}
      </Announcer>
      <Announcer>{running ? report : ''}</Announcer>
      <Announcer>
        {running && fumes ? t`Cloud over ${{ names: namesAt(fumes.seats) }}.` : ''}
      </Announcer>
      <p className="visually-hidden" aria-live="assertive">
        {running && drumsIn === 0 && t`Drums!`}
      </p>
      {running && <TimeWarnings msLeft={lesson.clockMs} />}
    </>
  );
}
