import type { ReactNode } from 'react';
import type { QuestionView } from '@/engine/questions/questions';
import { entryKey } from '@/engine/study/cards';
import type { StudyAction, StudyView } from '@/engine/study/study';
import { Scene, SceneCorner, type SceneProps } from '@/shared/classroom/scene';
import { boardOf } from '@/shared/questions/boards';
import { Meeting } from '@/shared/questions/meeting';
import { WordResult } from '@/shared/questions/word-result';

interface StudyBoardProps extends Pick<SceneProps, 'sign' | 'supports'> {
  view: StudyView;
  /** Where several studies light one sign: how many there are, and how many are done. */
  parts?: { done: number; total: number };
  /** Returns whether the game took the action. */
  dispatch: (action: StudyAction) => boolean;
  /** For hangman's clock. */
  playTime: () => number;
}

/** Match and hangman are met pair by pair and letter by letter, and the rest by their verdict. */
function reactionTo(question: QuestionView): Pick<SceneProps, 'moment' | 'answers'> {
  const { prompt, round, verdict } = question;
  const [last, answers] =
    prompt.kind === 'match'
      ? [prompt.last, prompt.tries]
      : [round?.guesses.at(-1), round?.guesses.length];
  const isRight = verdict ? verdict !== 'wrong' : last?.right;
  return { moment: isRight === undefined ? 'asking' : isRight ? 'right' : 'wrong', answers };
}

/** The present question of a study, or the word to be met first, in the classroom. */
export function StudyBoard({
  view,
  sign,
  supports = {},
  parts = { done: 0, total: 1 },
  dispatch,
  playTime,
}: StudyBoardProps): ReactNode {
  const { question, meeting, key, share, streak, way } = view;
  const room = { sign, supports, lit: (parts.done + share) / parts.total };
  if (meeting)
    return (
      <Scene {...room} moment="showing">
        <Meeting
          key={meeting.number}
          {...meeting}
          supports={supports}
          onNext={() => dispatch({ type: 'met', word: entryKey(meeting.card) })}
        />
      </Scene>
    );
  if (!question) return null;

  const { Board, Result = WordResult } = boardOf(question.prompt.kind);
  const { card, verdict, round } = question;
  const onNext = (): boolean => dispatch({ type: 'next' });
  const scene = { ...room, ...reactionTo(question) };
  const board = (
    <Board
      key={key}
      {...{ question, supports, streak }}
      fromMemory={way === 'practice'}
      onAnswer={(move) => dispatch(move.type === 'guess' ? { ...move, at: playTime() } : move)}
      result={verdict && card && <Result {...{ question, card, onNext }} score={view} />}
      beside={round && <SceneCorner {...scene} />}
    />
  );
  return round ? board : <Scene {...scene}>{board}</Scene>;
}
