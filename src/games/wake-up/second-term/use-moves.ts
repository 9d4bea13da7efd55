import { useCallback, useRef, useState } from 'react';
import type { TermView } from '@/engine/wake-up/second-term/lesson-view';
import type { ToolMove } from '@/engine/wake-up/second-term/moves';
import { TOOL_RULES, type Tool } from '@/engine/wake-up/second-term/tools';
import { playSound } from '@/shared/sound/sound';
import type { Effect } from '@/shared/sound/sounds';
import type { DeskTap } from '../classroom/desk';
import type { LessonProps } from '../classroom/room-frame';

const SOUNDS: Record<Tool, Effect> = {
  nudge: 'tap',
  plane: 'stroke',
  note: 'points',
  window: 'gust',
};
/** How long each tool takes from one desk to the next. */
const HOP_MS: Record<Tool, number> = { nudge: 0, plane: 80, note: 90, window: 30 };

/** What came of a move: the seats that it reached, or why it reached none. */
export type MoveResult = number[] | 'too-dear' | 'seen';

/** Null while the lesson takes no moves. */
export type MakeMove = (move: ToolMove) => MoveResult | null;

export interface LastMove extends ToolMove {
  count: number;
  result: MoveResult;
}

/** For each part of the room that shows them. */
export interface MovesProps extends LessonProps<TermView> {
  moves: Moves;
}

interface Moves {
  held: Tool;
  last: LastMove | null;
  lastTaps: Partial<Record<number, DeskTap>>;
  hold: (tool: Tool) => void;
  /** Uses the tool that is held. It never changes, so taking up another redraws no desk. */
  aim: (seat: number) => void;
}

/** The tool in hand, and what there is to show of the moves made with it. */
export function useMoves(makeMove: MakeMove): Moves {
  const heldTool = useRef<Tool>('nudge');
  const [held, setHeld] = useState<Tool>('nudge');
  const [shown, show] = useState<Pick<Moves, 'last' | 'lastTaps'>>({ last: null, lastTaps: {} });

  const hold = useCallback((tool: Tool) => {
    heldTool.current = tool;
    setHeld(tool);
    playSound('button');
  }, []);

  const aim = useCallback(
    (seat: number) => {
      const tool = heldTool.current;
      const result = makeMove({ tool, seat });
      if (!result) return;
      const reached = typeof result === 'string' ? [] : result;
      playSound(result === 'seen' ? 'wrong' : result === 'too-dear' ? 'button' : SOUNDS[tool], 5);
      show(({ last, lastTaps }) => {
        const fresh = reached.map((at, hops): [number, DeskTap] => {
          const count = (lastTaps[at]?.count ?? 0) + 1;
          return [at, { count, gain: TOOL_RULES[tool].lift, arrivalMs: hops * HOP_MS[tool] }];
        });
        return {
          last: { tool, seat, result, count: (last?.count ?? 0) + 1 },
          lastTaps: { ...lastTaps, ...Object.fromEntries(fresh) },
        };
      });
    },
    [makeMove],
  );

  return { held, hold, aim, ...shown };
}
