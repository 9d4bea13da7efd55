import type { ReactElement } from 'react';
import type { Supports } from '../../../engine/supports';
import type { StudyAction, StudyView } from '../../../engine/words/study';
import '../../../shared/ui/fonts/plain.css';
import { Progress } from '../../../shared/ui/ranges';
import styles from './board.module.css';
import { HangmanWord } from './hangman-word';
import { Match } from './match';
import { useMessages } from './messages';
import { PickWord } from './pick-word';
import { Spell } from './spell';
import { Unscramble } from './unscramble';

interface StudyBoardProps {
  view: StudyView;
  supports?: Supports;
  /** Returns whether the game took the action. */
  dispatch: (action: StudyAction) => boolean;
  /** For hangman's clock. */
  playTime: () => number;
}

/** The present question of a study, under a bar that shows how far it has got. */
export function StudyBoard({
  view,
  supports = {},
  dispatch,
  playTime,
}: StudyBoardProps): ReactElement {
  const t = useMessages().learn;
  const { question, key, done, total } = view;
  const props = { view, supports, dispatch };
  return (
    <>
      <div className={styles.progress} data-accent="green">
        <Progress label={t.soFar(done, total)} share={done / total} />
      </div>
      {question?.kind === 'hangman' && (
        <HangmanWord key={key} {...props} question={question} playTime={playTime} />
      )}
      {question && question.kind !== 'hangman' && (
        <div key={key} className={styles.board}>
          {question.kind === 'spell' && <Spell {...props} question={question} />}
          {question.kind === 'unscramble' && <Unscramble {...props} question={question} />}
          {question.kind === 'pick' && <PickWord {...props} question={question} />}
          {question.kind === 'match' && <Match {...props} question={question} />}
        </div>
      )}
    </>
  );
}
