import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import type { StudyAction, StudyView } from '@/engine/study/study';
import type { Supports } from '@/engine/supports';
import styles from '@/shared/questions/board.module.css';
import { boardOf } from '@/shared/questions/boards';
import { WordResult } from '@/shared/questions/word-result';
import { Progress } from '@/shared/ui/ranges';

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
}: StudyBoardProps): ReactNode {
  const { t } = useLingui();
  const { question, key, done, total, streak, way } = view;
  if (!question) return null;
  const { Board, Result = WordResult } = boardOf(question.prompt.kind);
  const { card, verdict } = question;
  const onNext = (): boolean => dispatch({ type: 'next' });
  return (
    <>
      <div className={styles.progress} data-accent="green">
        <Progress label={t`Words done: ${done} of ${total}`} share={done / total} />
      </div>
      <Board
        key={key}
        {...{ question, supports, streak }}
        fromMemory={way === 'practice'}
        onAnswer={(move) => dispatch(move.type === 'guess' ? { ...move, at: playTime() } : move)}
        result={verdict && card && <Result {...{ question, card, onNext }} score={view} />}
      />
    </>
  );
}
