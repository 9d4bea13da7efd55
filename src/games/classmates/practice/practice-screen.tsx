import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { drill, peopleInStep } from '@/engine/classmates/drill';
import { minutesFor, type Step } from '@/engine/classmates/steps';
import { withFaces } from '@/engine/people/people';
import { WithClass } from '@/records/classes/with-class';
import { Screen } from '@/shared/screen/screen';
import { Row } from '@/shared/ui/layout';
import { Progress } from '@/shared/ui/ranges';
import { NobodyToDeal } from '../play/nobody-to-deal';
import { ScoreBar } from '../play/score-bar';
import { Summary } from '../play/summary';
import { AnswerModeChoice } from './answer-mode-choice';
import { DrillCard } from './drill-card';
import { Overview } from './overview';
import { useDrill } from './use-drill';
import { useAloud, usePlans } from './use-plans';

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
  const className = game?.classes.find(({ id }) => id === card?.classId)?.name ?? '';
  const [aloud] = useAloud();
  const classes = plans.map(({ schoolClass }) => schoolClass);
  const begin = (steps: Step[]): void => start(classes, steps);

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
          <ScoreBar name={className} {...view.all} onFinish={() => dispatch({ type: 'finish' })} />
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
        <Summary
          all={view.all}
          lead={{ label: t`See my progress`, onPress: close }}
          onReplay={view.missed.length > 0 ? () => begin(view.missed) : null}
        >
          <TimeLeft minutes={minutesFor(plans, aloud)} />
        </Summary>
      )}
    </Screen>
  );
}

function TimeLeft({ minutes }: { minutes: number }): ReactElement {
  const { t } = useLingui();
  return (
    <p>
      {minutes > 0
        ? t`About ${plural(minutes, { one: '# minute', other: '# minutes' })} left for today.`
        : t`Done for today`}
    </p>
  );
}
