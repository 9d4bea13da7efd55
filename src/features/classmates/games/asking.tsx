import type { ReactElement } from 'react';
import * as hangman from '../../../engine/hangman';
import type { Person } from '../../../engine/people';
import { verdictOf, type Question } from '../../../engine/questions';
import { useMessages } from '../../../i18n/messages';
import type { ClassPlay } from '../../../state/class-play';
import { playSound } from '../../../state/sound';
import { Hangman } from '../../../widgets/hangman';
import { useOnChange } from '../../../widgets/on-change';
import { Portrait } from '../portrait';
import styles from './asking.module.css';
import { PickFace } from './pick-face';
import { TypeName } from './type-name';
import { VerdictPanel } from './verdict-panel';

interface AskingProps {
  question: Question;
  people: Person[];
  play: ClassPlay;
}

/** One question, of whichever kind. Give it a new key for each. */
export function Asking({ question, people, play }: AskingProps): ReactElement | null {
  const t = useMessages().classmates;
  const verdict = verdictOf(question);
  // The hangman board makes its own sounds.
  useOnChange(
    verdict,
    () => question.kind !== 'spell' && playSound(verdict === 'wrong' ? 'wrong' : 'win'),
  );

  const person = people.find(({ id }) => id === question.personId);
  if (!person) return null;
  const result = verdict && <VerdictPanel verdict={verdict} person={person} onNext={play.next} />;
  const clue = (
    <div className={styles.clue}>
      <Portrait photoId={person.photoId} alt={t.whoIsThis} />
    </div>
  );

  switch (question.kind) {
    case 'spell':
      return (
        <Hangman
          gentle
          view={hangman.view(question.round)}
          onGuess={play.answer}
          clue={clue}
          result={result}
        />
      );
    case 'type':
      return <TypeName clue={clue} typed={question.typed} result={result} onAnswer={play.answer} />;
    case 'pick':
      return (
        <PickFace
          question={question}
          person={person}
          people={people}
          result={result}
          onPick={play.answer}
        />
      );
  }
}
