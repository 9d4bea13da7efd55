import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type ReactElement } from 'react';
import type { Forecast } from '@/engine/classmates/forecast';
import type { DayPlan } from '@/engine/classmates/plan';
import type { Day } from '@/engine/day';
import { withFaces } from '@/engine/people/people';
import { dateOf, dayOfDate, today } from '@/shared/browser/calendar';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { useTask } from '@/shared/forms/task';
import { TaskButton } from '@/shared/forms/task-button';
import { Message, Panel } from '@/shared/ui/layout';
import { Progress } from '@/shared/ui/ranges';
import { KeptGroup } from '../groups/kept-group';
import { setDate } from './history';

const FURTHEST_DAYS = 366;

interface ClassForecastProps {
  plan: DayPlan;
  /** The ids of the classes on the same page that have no date yet. */
  undated: string[];
}

/** How much of a class is known, its date, and whether she will get there. */
export function ClassForecast({ plan, undated }: ClassForecastProps): ReactElement {
  const { t } = useLingui();
  const { schoolClass, known, memories, unmet, goal, course } = plan;
  const panel = useRef<HTMLElement>(null);
  const all = memories.length + unmet.length;

  function shareDate(by: Day): Promise<unknown> {
    // The button goes once it has done its work, so the focus must move.
    panel.current?.focus();
    return Promise.all(undated.map((id) => setDate(id, by)));
  }

  return (
    <Panel accent="pink" ref={panel} tabIndex={-1} heading={schoolClass.name || t`Demo class`}>
      <KeptGroup schoolClass={schoolClass} people={withFaces(schoolClass)} keptAs="practiceGroup" />
      <Progress label={t`Known`} share={known / all} />
      <p>
        {memories.length > known
          ? t`You know ${known} of ${{ total: all }}. You are learning ${{ learning: memories.length - known }}.`
          : t`You know ${known} of ${{ total: all }}.`}
      </p>
      <DateField classId={schoolClass.id} by={goal?.by ?? null} />
      {goal && goal.by >= today() && undated.length > 0 && (
        <TaskButton work={() => shareDate(goal.by)}>{t`Same date for the rest`}</TaskButton>
      )}
      {course && <ForecastMessage course={course} />}
    </Panel>
  );
}

function ForecastMessage({ course }: { course: Forecast }): ReactElement {
  const { t } = useLingui();
  switch (course.state) {
    case 'done':
      return <Message tone="good">{t`You know them all.`}</Message>;
    case 'on-course':
      return (
        <Message tone="good">
          {course.perDay > 0
            ? t`On course, at ${plural({ faces: course.perDay }, { one: '# new face', other: '# new faces' })} a day.`
            : t`On course. You have met everyone.`}
        </Message>
      );
    case 'steep':
      return (
        <Message tone="warning">{t`Not on course: ${plural({ faces: course.perDay }, { one: '# new face', other: '# new faces' })} a day here, and over 50 in all, is more than will stick. Try a later date.`}</Message>
      );
    case 'behind':
      return (
        <Message tone="warning">
          {course.expected > 0
            ? t`Behind by ${plural({ names: course.all - course.expected }, { one: '# name', other: '# names' })}: at this rate you will know about ${{ expected: course.expected }} of ${{ total: course.all }} on the date.`
            : t`Behind by ${plural({ names: course.all - course.expected }, { one: '# name', other: '# names' })}: at this rate you will know none on the date.`}
        </Message>
      );
    case 'late':
      return (
        <Message tone="warning">{t`The date has passed. Choose a new one, or carry on without.`}</Message>
      );
  }
}

/** A year that is being typed passes through 0002 and 0020, so only a date in range is saved. */
function DateField({ classId, by }: { classId: string; by: Day | null }): ReactElement {
  const { t } = useLingui();
  const [typed, setTyped] = useState<string | null>(null);
  const saving = useTask((day: Day | null) => setDate(classId, day));
  const [min, max] = [today(), today() + FURTHEST_DAYS];
  const isInRange = (text: string): boolean => dayOfDate(text) >= min && dayOfDate(text) <= max;

  function change(text: string): void {
    setTyped(text);
    if (text === '' || isInRange(text)) saving.queue(text === '' ? null : dayOfDate(text));
  }

  return (
    <>
      <Field
        type="date"
        label={t`Know them by`}
        detail={
          by === null ? t`Optional. The new faces are spread over the days until then.` : undefined
        }
        error={typed && !isInRange(typed) ? t`Choose a date from today to a year from now.` : null}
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
