import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import type { TermView } from '@/engine/wake-up/second-term/lesson-view';
import { useOnChange } from '@/shared/play/on-change';
import { TimeWarnings } from '@/shared/play/time-warnings';
import { playSound, useMusic } from '@/shared/sound/sound';
import { Announcer } from '@/shared/ui/layout';
import { useBells } from '../classroom/bells';
import type { LessonProps } from '../classroom/room-frame';
import { useSeatNames } from '../classroom/seat-names';
import { useClassReport } from './class-report';

/** Long enough for a screen reader to finish one report before the next. */
const REPORT_SECONDS = 4;

/** All that is heard rather than seen: music, effects, and news for a screen reader. */
export function SecondTermCommentary({ lesson, live }: LessonProps<TermView>): ReactElement {
  const { t } = useLingui();
  const namesAt = useSeatNames(lesson.students);
  const describe = useClassReport(lesson);
  const [report, setReport] = useState('');
  const { students, moment, fumes, drumsIn } = lesson;
  const running = live && moment !== 'ready';

  useMusic(live && moment !== 'watching' ? 'classroom' : null);
  useBells(lesson, live);
  useOnChange(moment, () => moment === 'glance' && playSound('warning'));
  useOnChange(fumes?.dropsAt, () => fumes && running && playSound('stroke'));
  useOnChange(lesson.second, () => drumsIn === 0 && running && playSound('drums'));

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
