import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { drill, peopleInStep } from '@/engine/classmates/drill';
import type { Step } from '@/engine/classmates/steps';
import { withFaces } from '@/engine/people/people';
import { WithClass } from '@/records/classes/with-class';
import { Stat, StatusBar } from '@/shared/play/status-bar';
import { Screen } from '@/shared/screen/screen';
import { Button } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { Progress } from '@/shared/ui/ranges';
import { NobodyToDeal } from '../play/nobody-to-deal';
import { AnswerModeChoice } from './answer-mode-choice';
import { DrillCard } from './drill-card';
import { DrillSummary } from './drill-summary';
import { Overview } from './overview';
import { useDrill } from './use-drill';
import { usePlans } from './use-plans';

export function TodayScreen(): ReactElement {
  return <PracticePage />;
}

export function PracticeScreen(): ReactElement {
  return (
    <WithClass>
      {(schoolClass) =>
        withFaces(schoolClass).length > 0 ? (
          <PracticePage key={schoolClass.id} classId={schoolClass.id} />
        ) : (
          <NobodyToDeal schoolClass={schoolClass} mode="practice" />
        )
      }
    </WithClass>
  );
}

/** The practice of one class, or of them all. */
function PracticePage({ classId }: { classId?: string }): ReactElement {
  const { t } = useLingui();
  const plans = usePlans(classId);
  const { game, start, dispatch, close } = useDrill();
  const view = game && drill.view(game);
  const card = view?.card;
  const className = game?.classes.find(({ id }) => id === card?.classId)?.name || t`Demo class`;
  const begin = (steps: Step[]): void =>
    start(
      plans.map(({ schoolClass }) => schoolClass),
      steps,
    );

  return (
    <Screen
      title={classId ? t`Practice` : t`Today`}
      accent="green"
      back={classId ? `/classmates/${classId}` : '/classmates'}
      layout={game ? 'game' : 'page'}
      menu={{
        help: [
          t`You meet a new face, then pick it, then name it.`,
          t`What you missed comes first next time. Every answer is saved, so leave whenever you like.`,
          t`Two people whom you mix up are shown side by side, then offered against each other.`,
          t`Saying names aloud is quicker than typing. Mark yourself with a tap, or with 1 for missed and 2 for knew.`,
          t`A name comes back just before you would forget it.`,
        ],
        settings: <AnswerModeChoice />,
      }}
      status={
        card && (
          <StatusBar
            action={<Button onClick={() => dispatch({ type: 'finish' })}>{t`Finish`}</Button>}
          >
            <Stat look="words" label={t`Class`} value={className} />
            <Stat
              look="lively"
              label={t`Score`}
              value={`${view.won} / ${view.played}`}
              testId="score"
            />
          </StatusBar>
        )
      }
    >
      {!game || !view ? (
        <Overview plans={plans} showsFaces={classId !== undefined} onStart={begin} />
      ) : card ? (
        <>
          <Row>
            <Progress label={t`This practice`} share={view.progress} />
          </Row>
          <DrillCard
            key={game.stepsDone}
            card={card}
            people={peopleInStep(game, card)}
            dispatch={dispatch}
          />
        </>
      ) : (
        <DrillSummary view={view} plans={plans} onReplay={begin} onDone={close} />
      )}
    </Screen>
  );
}
