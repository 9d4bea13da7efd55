import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { StudyAction, StudyView } from '@/engine/study/study';
import type { Supports } from '@/engine/supports';
import styles from '@/shared/questions/board.module.css';
import { HangmanWord } from '@/shared/questions/hangman-word';
import { Match } from '@/shared/questions/match';
import { PickWord } from '@/shared/questions/pick-word';
import { Spell } from '@/shared/questions/spell';
import { Unscramble } from '@/shared/questions/unscramble';
import { Progress } from '@/shared/ui/ranges';
import '@/shared/ui/fonts/plain.css';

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
  const { t } = useLingui();
  const { question, key, done, total } = view;
  const props = { view, supports, dispatch };
  return (
    <>
      <div className={styles.progress} data-accent="green">
        <Progress label={t`Words done: ${done} of ${total}`} share={done / total} />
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
