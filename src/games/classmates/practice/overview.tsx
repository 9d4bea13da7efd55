import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { DayPlan } from '@/engine/classmates/plan';
import { extraPlans, minutesFor, stepsFor, type Step } from '@/engine/classmates/steps';
import { newSeed } from '@/shared/browser/chance';
import { Stat, Stats } from '@/shared/play/status-bar';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Columns, Panel } from '@/shared/ui/layout';
import { AnswerModeChoice } from './answer-mode-choice';
import { ClassForecast } from './class-forecast';
import { NameStandings } from './standings';
import { useAloud } from './use-plans';

interface OverviewProps {
  plans: DayPlan[];
  showsFaces: boolean;
  onStart: (steps: Step[]) => void;
}

export function Overview({ plans, showsFaces, onStart }: OverviewProps): ReactElement {
  const { t } = useLingui();
  const [aloud] = useAloud();
  const minutes = minutesFor(plans, aloud);
  const total = (count: (plan: DayPlan) => number): number =>
    plans.reduce((sum, plan) => sum + count(plan), 0);
  const start = (): void => onStart(stepsFor(minutes > 0 ? plans : extraPlans(plans), newSeed()));

  const lead = (
    <Panel
      centred
      accent="green"
      heading={
        minutes > 0
          ? t`About ${plural(minutes, { one: '# minute', other: '# minutes' })} today`
          : t`Done for today`
      }
    >
      {minutes > 0 ? (
        <Stats>
          <Stat label={t`Missed`} value={total(({ missed }) => missed.length)} testId="missed" />
          <Stat label={t`To review`} value={total(({ due }) => due.length)} testId="due" />
          <Stat label={t`New`} value={total(({ newFaces }) => newFaces)} testId="new" />
        </Stats>
      ) : (
        <p>{t`Names stick best overnight. Come back tomorrow.`}</p>
      )}
      <Button look={minutes > 0 ? 'big' : 'plain'} icon="play" ref={focusOnMount} onClick={start}>
        {minutes > 0 ? t`Start` : t`Keep going`}
      </Button>
      <AnswerModeChoice />
    </Panel>
  );

  const undated = plans.filter(({ goal }) => !goal).map(({ schoolClass }) => schoolClass.id);
  // By name, or a class would move away from under the date that is being typed for it.
  const byName = [...plans].sort((a, b) =>
    a.schoolClass.name.localeCompare(b.schoolClass.name, undefined, { numeric: true }),
  );
  return (
    <>
      {plans.length > 1 && lead}
      <Columns>
        {plans.length === 1 && lead}
        {byName.map((plan) => (
          <ClassForecast key={plan.schoolClass.id} plan={plan} undated={undated} />
        ))}
      </Columns>
      {showsFaces && plans.map((plan) => <NameStandings key={plan.schoolClass.id} plan={plan} />)}
    </>
  );
}
