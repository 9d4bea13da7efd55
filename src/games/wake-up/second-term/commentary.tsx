import { useState, type ReactElement } from 'react';
import { isAwake } from '../../../engine/wake-up/lesson';
import { lookOf, seatsWhere } from '../../../engine/wake-up/lesson-view';
import type { TermView } from '../../../engine/wake-up/second-term/lesson-view';
import { isFresh, type Pupil } from '../../../engine/wake-up/second-term/seating';
import { useOnChange } from '../../../shared/play/on-change';
import { TimeWarnings } from '../../../shared/play/time-warnings';
import { playSound, useMusic } from '../../../shared/sound/sound';
import { Announcer } from '../../../shared/ui/layout';
import { useBells } from '../bells';
import { useRoll } from '../roll';
import { useMessages } from './messages';

/** Long enough for a screen reader to finish one report before the next. */
const REPORT_SECONDS = 4;

/** All that is heard rather than seen: music, effects, and news for a screen reader. */
export function Commentary({ lesson, live }: { lesson: TermView; live: boolean }): ReactElement {
  const { wakeUp, secondTerm: t } = useMessages();
  const roll = useRoll(lesson.students);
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
    const about = (say: (who: string) => string, test: (student: Pupil) => boolean): string => {
      const seats = seatsWhere(students, test);
      return seats.length > 0 ? say(roll(seats)) : '';
    };
    const parts = [
      about(t.fading, ({ trait, energy }) => trait === 'chatterbox' && lookOf(energy) > 0),
      about(t.drooping, (student) => student.trait === 'snorer' && !isFresh(student)),
      about(wakeUp.asleep, (student) => !isAwake(student)),
      about(t.bored, (student) => isAwake(student) && !isFresh(student)),
      `${t.bolts(lesson.bolts)}.`,
      lesson.noise > 0 && `${t.noise(lesson.noise)}.`,
    ];
    return parts.filter(Boolean).join(' ');
  }
  useOnChange(running && Math.floor(lesson.second / REPORT_SECONDS), () => setReport(describe()));

  return (
    <>
      <Announcer>
        {live && !running ? t.seating(students.length / lesson.columns, lesson.columns) : ''}
      </Announcer>
      <Announcer>{running ? report : ''}</Announcer>
      <Announcer>{running && fumes ? t.clouds(roll(fumes.seats)) : ''}</Announcer>
      <p className="visually-hidden" aria-live="assertive">
        {running && drumsIn === 0 && t.drumming}
      </p>
      {running && <TimeWarnings msLeft={lesson.clockMs} />}
    </>
  );
}
