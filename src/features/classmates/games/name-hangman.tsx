import type { ReactElement } from 'react';
import type { Question } from '../../../engine/class-game';
import * as hangman from '../../../engine/hangman';
import type { Person } from '../../../engine/people';
import { useMessages } from '../../../i18n/messages';
import { Hangman } from '../../../widgets/hangman';
import { Portrait } from '../portrait';
import styles from './name-hangman.module.css';
import { Verdict } from './verdict';

interface NameHangmanProps {
  question: Question;
  person: Person;
  onReply: (letter: string) => void;
  onNext: () => void;
}

export function NameHangman({ question, person, onReply, onNext }: NameHangmanProps): ReactElement {
  const t = useMessages().classmates;
  const view = hangman.view(question.round);
  return (
    <Hangman
      gentle
      view={view}
      onGuess={onReply}
      clue={
        <div className={styles.clue}>
          <Portrait photoId={person.photoId} alt={t.whoIsThis} />
        </div>
      }
      result={
        view.outcome && (
          <Verdict
            verdict={view.outcome === 'won' ? 'right' : 'wrong'}
            person={person}
            onNext={onNext}
          />
        )
      }
    />
  );
}
