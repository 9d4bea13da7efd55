import type { ReactElement } from 'react';
import { drill, peopleAt } from '../../../engine/classmates/drill';
import type { Step } from '../../../engine/classmates/steps';
import { withFaces } from '../../../engine/people/people';
import { Stat, StatusBar } from '../../../shared/play/status-bar';
import { Screen } from '../../../shared/screen/screen';
import { SoundSwitch } from '../../../shared/sound/sound-switch';
import { Button } from '../../../shared/ui/button';
import { Bullets, Row } from '../../../shared/ui/layout';
import { Progress } from '../../../shared/ui/ranges';
import { NobodyToDeal } from '../play/nobody-to-deal';
import { WithClass } from '../with-class';
import { AnswerBy } from './answer-by';
import { DrillCard } from './drill-card';
import { DrillSummary } from './drill-summary';
import { useMessages } from './messages';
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
  const { practice: t, classmates, common } = useMessages();
  const plans = usePlans(classId);
  const { game, start, dispatch, close } = useDrill();
  const view = game && drill.view(game);
  const card = view?.card;
  const className = game?.classes.find(({ id }) => id === card?.classId)?.name || classmates.demo;
  const begin = (steps: Step[]): void =>
    start(
      plans.map(({ schoolClass }) => schoolClass),
      steps,
    );

  return (
    <Screen
      title={classId ? classmates.modes.practice.title : classmates.today.title}
      accent="green"
      back={classId ? `/classmates/${classId}` : '/classmates'}
      layout={game ? 'game' : 'page'}
      menu={{ help: <Bullets items={t.rules} />, settings: <AnswerBy /> }}
      status={
        card && (
          <StatusBar
            controls={<SoundSwitch />}
            action={<Button onClick={() => dispatch({ type: 'finish' })}>{common.finish}</Button>}
          >
            <Stat look="words" label={classmates.class} value={className} />
            <Stat
              look="lively"
              label={common.score}
              value={common.outOf(view.won, view.played)}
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
            <Progress label={t.progress} share={view.progress} />
          </Row>
          <DrillCard
            key={game.stepsDone}
            card={card}
            people={peopleAt(game, card)}
            dispatch={dispatch}
          />
        </>
      ) : (
        <DrillSummary view={view} plans={plans} onReplay={begin} onDone={close} />
      )}
    </Screen>
  );
}
