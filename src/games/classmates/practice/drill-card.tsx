import type { ReactElement } from 'react';
import type { DrillStep, DrillAction } from '@/engine/classmates/drill';
import { viewFaceQuestion } from '@/engine/classmates/questions';
import type { Person } from '@/engine/people/people';
import { playSound } from '@/shared/sound/sound';
import { Asking } from '../play/asking';
import { Compare, Meet } from './meet';
import { SayName } from './say-name';
import { useAloud } from './use-plans';

interface DrillCardProps {
  card: DrillStep;
  people: Person[];
  dispatch: (action: DrillAction) => boolean;
}

/** One step, of whichever kind. Give it a new key for each. */
export function DrillCard({ card, people, dispatch }: DrillCardProps): ReactElement | null {
  const [aloud] = useAloud();
  const [person, other] = [card.personId, ...card.others].map((one) =>
    people.find(({ id }) => id === one),
  );
  if (!person) return null;
  const next = (): void => void dispatch({ type: 'next' });
  if (!card.question)
    return other ? (
      <Compare pair={[person, other]} onNext={next} />
    ) : (
      <Meet person={person} onNext={next} />
    );

  const question = viewFaceQuestion(card.question);
  return card.revealed || (aloud && card.kind === 'name' && !question.verdict) ? (
    <SayName
      person={person}
      revealed={card.revealed}
      onReveal={() => dispatch({ type: 'reveal' })}
      onMark={(knew) => dispatch({ type: 'mark', knew }) && playSound(knew ? 'right' : 'wrong')}
    />
  ) : (
    <Asking
      showsMemo
      question={question}
      people={people}
      onAnswer={(given) => dispatch({ type: 'answer', given })}
      onNext={next}
    />
  );
}
