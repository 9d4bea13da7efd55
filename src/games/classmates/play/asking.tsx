import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { FaceQuestionView } from '@/engine/classmates/questions';
import type { Person } from '@/engine/people/people';
import { Hangman } from '@/shared/hangman/hangman';
import { useOnChange } from '@/shared/play/on-change';
import { playSound } from '@/shared/sound/sound';
import { NameByVoice } from '../voices/name-by-voice';
import { FaceClue } from './face-layout';
import { PickFace } from './pick-face';
import { TypeName } from './type-name';
import { VerdictPanel } from './verdict-panel';

interface AskingProps {
  question: FaceQuestionView;
  people: Person[];
  /** The teacher's own note, which the games that a pupil may be watching leave out. */
  showsMemo?: boolean;
  /** The clue is the person's greeting. */
  byVoice?: boolean;
  onAnswer: (given: string) => void;
  onNext: () => void;
}

/** One question, of whichever kind. Give it a new key for each. */
export function Asking({
  question,
  people,
  showsMemo,
  byVoice,
  onAnswer,
  onNext,
}: AskingProps): ReactElement | null {
  'use memo';
  const { t } = useLingui();
  const { verdict } = question;
  const person = people.find(({ id }) => id === question.personId);
  // The fanfare would drown the spoken name.
  const cheer = person?.nameVoiceId ? 'right' : 'win';
  // The hangman board makes its own sounds.
  useOnChange(
    verdict,
    () => question.kind !== 'spell' && playSound(verdict === 'wrong' ? 'wrong' : cheer),
  );

  if (!person) return null;
  const result = verdict && (
    <VerdictPanel
      verdict={verdict}
      person={person}
      memo={showsMemo ? person.memo : ''}
      onNext={onNext}
    />
  );
  const clue = <FaceClue person={person} alt={t`The classmate to name`} />;

  switch (question.kind) {
    case 'spell':
      return (
        <Hangman gentle view={question.round} onGuess={onAnswer} clue={clue} result={result} />
      );
    case 'type':
      return byVoice && person.greetingId ? (
        <NameByVoice
          greetingId={person.greetingId}
          face={person.photoId ? clue : null}
          typed={question.typed}
          result={result}
          onAnswer={onAnswer}
        />
      ) : (
        <TypeName clue={clue} typed={question.typed} result={result} onAnswer={onAnswer} />
      );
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
