import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactElement } from 'react';
import type { Course } from '../../../engine/classmates/course';
import type { Plan } from '../../../engine/classmates/plan';
import type { Day } from '../../../engine/day';
import { dateOf, dayOfDate, today } from '../../../shared/browser/calendar';
import { Failure } from '../../../shared/forms/failure';
import { Field } from '../../../shared/forms/field';
import { Button } from '../../../shared/ui/button';
import { Message, Panel } from '../../../shared/ui/layout';
import { Progress } from '../../../shared/ui/ranges';
import { setDate } from './history';
import { useMessages } from './messages';

const FURTHEST_DAYS = 366;

interface ClassCourseProps {
  plan: Plan;
  /** The ids of the classes on the same page that have no date yet. */
  undated: string[];
}

/** How much of a class is known, its date, and whether she will get there. */
export function ClassCourse({ plan, undated }: ClassCourseProps): ReactElement {
  const { practice: t, classmates } = useMessages();
  const { schoolClass, known, memories, unmet, goal, course } = plan;
  const panel = useRef<HTMLElement>(null);
  const all = memories.length + unmet.length;
  return (
    <Panel accent="pink" ref={panel} tabIndex={-1} heading={schoolClass.name || classmates.demo}>
      <Progress label={t.standings.known} share={known / all} />
      <p>{t.knownOf(known, all, memories.length)}</p>
      <DateField classId={schoolClass.id} by={goal?.by ?? null} />
      {goal && goal.by >= today() && undated.length > 0 && (
        <ShareDate by={goal.by} classIds={undated} onPress={() => panel.current?.focus()} />
      )}
      {course && <CourseMessage course={course} />}
    </Panel>
  );
}

interface ShareDateProps {
  by: Day;
  classIds: string[];
  /** The button goes once it has done its work, so the focus must move. */
  onPress: () => void;
}

function ShareDate({ by, classIds, onPress }: ShareDateProps): ReactElement {
  const t = useMessages().practice;
  const saving = useMutation({
    mutationFn: () => Promise.all(classIds.map((id) => setDate(id, by))),
  });
  return (
    <>
      <Button
        onClick={() => {
          onPress();
          saving.mutate();
        }}
      >
        {t.sameDate}
      </Button>
      <Failure error={saving.error} />
    </>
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
      return <Message tone="warning">{t.behind(course.expected, course.all)}</Message>;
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
        onBlur={() => typed === '' && setTyped(null)}
      />
      <Failure error={saving.error} />
    </>
  );
}
