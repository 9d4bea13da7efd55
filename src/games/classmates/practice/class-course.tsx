import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import type { Course, Plan } from '../../../engine/classmates/plan';
import type { Day } from '../../../engine/day';
import { dateOf, dayOfDate, today } from '../../../shared/browser/calendar';
import { Failure } from '../../../shared/forms/failure';
import { Field } from '../../../shared/forms/field';
import { Message, Panel } from '../../../shared/ui/layout';
import { Progress } from '../../../shared/ui/ranges';
import { setDate } from './history';
import { useMessages } from './messages';

const FURTHEST_DAYS = 366;

/** How much of a class is known, its date, and whether she will get there. */
export function ClassCourse({ plan }: { plan: Plan }): ReactElement {
  const { practice: t, classmates } = useMessages();
  const { schoolClass, known, memories, unmet, goal, course } = plan;
  const all = memories.length + unmet.length;
  return (
    <Panel accent="pink" heading={schoolClass.name || classmates.demo}>
      <Progress label={t.standings.known} share={known / all} />
      <p>{t.knownOf(known, all, memories.length)}</p>
      <DateField classId={schoolClass.id} by={goal?.by ?? null} />
      {course && <CourseMessage course={course} />}
    </Panel>
  );
}

function CourseMessage({ course }: { course: Course }): ReactElement {
  const t = useMessages().practice.course;
  switch (course.state) {
    case 'done':
      return <Message tone="good">{t.done}</Message>;
    case 'on-course':
      return <Message tone="good">{t.onCourse(course.perDay)}</Message>;
    case 'steep':
      return <Message tone="warning">{t.steep(course.perDay)}</Message>;
    case 'behind':
      return <Message tone="warning">{t.behind(course.names)}</Message>;
    case 'late':
      return <Message tone="warning">{t.late}</Message>;
  }
}

/** A year that is being typed passes through 0002 and 0020, so only a date in range is saved. */
function DateField({ classId, by }: { classId: string; by: Day | null }): ReactElement {
  const t = useMessages().practice;
  const [typed, setTyped] = useState<string | null>(null);
  const saving = useMutation({ mutationFn: (day: Day | null) => setDate(classId, day) });
  const [min, max] = [today(), today() + FURTHEST_DAYS];
  const isInRange = (text: string): boolean => dayOfDate(text) >= min && dayOfDate(text) <= max;

  function change(text: string): void {
    setTyped(text);
    if (text === '' || isInRange(text)) saving.mutate(text === '' ? null : dayOfDate(text));
  }

  return (
    <>
      <Field
        type="date"
        label={t.date}
        detail={by === null ? t.dateDetail : undefined}
        error={typed && !isInRange(typed) ? t.badDate : null}
        min={dateOf(Math.min(min, by ?? min))}
        max={dateOf(max)}
        value={typed ?? (by === null ? '' : dateOf(by))}
        onChange={change}
      />
      <Failure error={saving.error} />
    </>
  );
}
