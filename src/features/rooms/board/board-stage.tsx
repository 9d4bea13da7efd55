import { useEffect, useState, type ReactElement } from 'react';
import type { BoardView } from '@/engine/room/board/board';
import { COUNTDOWN_MS } from '@/engine/room/room';
import type { HostView } from '@/engine/room/room-view';
import { Stage } from '../show/stage';
import { isLesson } from './board-games';
import type { BoardGame } from './board-save';
import { actOnBoard } from './board-store';
import { LessonTurn } from './lesson';
import { Spread } from './spread';

/** In a lesson the classroom takes the countdown's place, and there is more to look at. */
const LESSON_TURN_MS = 5000;

interface BoardStageProps {
  game: BoardGame;
  view: HostView;
  spread: BoardView['spread'];
}

export function BoardStage({ game, view, spread }: BoardStageProps): ReactElement {
  const { plan, log, teams } = game;
  const isCounting = log.step === 'countdown';
  const seconds = useCountdownToAsk(isCounting, isLesson(plan) ? LESSON_TURN_MS : COUNTDOWN_MS);
  if (isLesson(plan) && (isCounting || log.step === 'ended')) return <LessonTurn game={game} />;

  const language = view.round?.game === 'words' ? view.round.language : undefined;
  const shown = spread && <Spread {...{ spread, language }} hasCounts={teams.length === 0} />;
  return (
    <Stage
      key={view.number}
      view={view}
      hosted={game}
      timeLeftMs={null}
      secondsToStart={seconds}
      board={{ spread: shown }}
    />
  );
}

/** The seconds left. A reload starts them again. */
function useCountdownToAsk(isCounting: boolean, ms: number): number {
  const [gone, setGone] = useState(0);
  const left = ms / 1000 - gone;
  useEffect(() => {
    if (!isCounting) return;
    const timer = setTimeout(() => {
      setGone(left > 1 ? gone + 1 : 0);
      if (left <= 1) actOnBoard({ type: 'ask' });
    }, 1000);
    return () => clearTimeout(timer);
  }, [isCounting, gone, left]);
  return left;
}
