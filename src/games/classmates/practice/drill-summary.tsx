import type { ReactElement } from 'react';
import type { DrillView } from '../../../engine/classmates/drill';
import type { Plan } from '../../../engine/classmates/plan';
import { minutesFor, type Step } from '../../../engine/classmates/steps';
import { ResultPanel } from '../../../shared/play/result-panel';
import { Stat, Stats } from '../../../shared/play/status-bar';
import { Button } from '../../../shared/ui/button';
import { Middle, Row } from '../../../shared/ui/layout';
import { useMessages } from './messages';
import { useAloud } from './use-plans';

interface DrillSummaryProps {
  view: DrillView;
  plans: Plan[];
  onReplay: (steps: Step[]) => void;
  onDone: () => void;
}

export function DrillSummary({ view, plans, onReplay, onDone }: DrillSummaryProps): ReactElement {
  const { practice: t, classmates, common } = useMessages();
  const [aloud] = useAloud();
  const minutes = minutesFor(plans, aloud);
  return (
    <Middle>
      <ResultPanel outcome={view.won > 0 ? 'won' : 'lost'} title={classmates.finished}>
        <Stats>
          <Stat label={classmates.rounds} value={common.outOf(view.won, view.played)} />
        </Stats>
        <p>{minutes > 0 ? t.minutesLeft(minutes) : t.doneToday}</p>
        <Row>
          <Button look="primary" accent="green" data-primary onClick={onDone}>
            {t.seeProgress}
          </Button>
          {view.missed.length > 0 && (
            <Button accent="orange" onClick={() => onReplay(view.missed)}>
              {classmates.replayMissed}
            </Button>
          )}
        </Row>
      </ResultPanel>
    </Middle>
  );
}
