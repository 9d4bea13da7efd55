import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { DrillView } from '@/engine/classmates/drill';
import type { DayPlan } from '@/engine/classmates/plan';
import { minutesFor, type Step } from '@/engine/classmates/steps';
import { Rewards } from '@/records/stars/rewards';
import { ResultPanel } from '@/shared/play/result-panel';
import { Stat, Stats } from '@/shared/play/status-bar';
import { Button } from '@/shared/ui/button';
import { Middle, Row } from '@/shared/ui/layout';
import { useAloud } from './use-plans';

interface DrillSummaryProps {
  view: DrillView;
  plans: DayPlan[];
  onReplay: (steps: Step[]) => void;
  onDone: () => void;
}

export function DrillSummary({ view, plans, onReplay, onDone }: DrillSummaryProps): ReactElement {
  const { t } = useLingui();
  const [aloud] = useAloud();
  const minutes = minutesFor(plans, aloud);
  return (
    <Middle>
      <ResultPanel withStudent outcome={view.won > 0 ? 'won' : 'lost'} title={t`Class dismissed!`}>
        <Stats>
          <Stat label={t`Rounds won`} value={`${view.won} / ${view.played}`} />
        </Stats>
        <Rewards />
        <p>
          {minutes > 0
            ? t`About ${plural(minutes, { one: '# minute', other: '# minutes' })} left for today.`
            : t`Done for today`}
        </p>
        <Row>
          <Button look="primary" accent="green" data-primary onClick={onDone}>
            {t`See my progress`}
          </Button>
          {view.missed.length > 0 && (
            <Button accent="orange" onClick={() => onReplay(view.missed)}>
              {t`Replay the ones I missed`}
            </Button>
          )}
        </Row>
      </ResultPanel>
    </Middle>
  );
}
