import type { ReactElement } from 'react';
import type { Person } from '../../../engine/classmates/people';
import type { QuestionView } from '../../../engine/classmates/questions';
import { Hangman } from '../../../shared/hangman/hangman';
import { useOnChange } from '../../../shared/play/on-change';
import { playSound } from '../../../shared/sound/sound';
import { useMessages } from '../messages';
import { Portrait } from '../portrait';
import styles from './asking.module.css';
import { PickFace } from './pick-face';
import { TypeName } from './type-name';
import { VerdictPanel } from './verdict-panel';

interface AskingProps {
  question: QuestionView;
  people: Person[];
  onAnswer: (given: string) => void;
  onNext: () => void;
}

/** One question, of whichever kind. Give it a new key for each. */
export function Asking({ question, people, onAnswer, onNext }: AskingProps): ReactElement | null {
  const t = useMessages().classmates;
  const { verdict } = question;
  // The hangman board makes its own sounds.
  useOnChange(
    verdict,
    () => question.kind !== 'spell' && playSound(verdict === 'wrong' ? 'wrong' : 'win'),
  );

  const person = people.find(({ id }) => id === question.personId);
  if (!person) return null;
  const result = verdict && <VerdictPanel verdict={verdict} person={person} onNext={onNext} />;
  const clue = (
    <div className={styles.clue}>
      <Portrait photoId={person.photoId} alt={t.whoIsThis} />
    </div>
  );

  switch (question.kind) {
    case 'spell':
      return (
        <Hangman gentle view={question.round} onGuess={onAnswer} clue={clue} result={result} />
      );
    case 'type':
      return <TypeName clue={clue} typed={question.typed} result={result} onAnswer={onAnswer} />;
    case 'pick':
      return (
        <PickFace
          question={question}
          person={person}
          people={people}
          result={result}
          onPick={onAnswer}
        />
      );
  }
}
