import { READY_MS } from '@/engine/wake-up/lesson';
import type { SecondTermId } from '@/engine/wake-up/level-ids';
import { isWatched, seatingOf } from '@/engine/wake-up/second-term/lesson';
import { termGame } from '@/engine/wake-up/second-term/lesson-view';
import type { ToolMove, TermAction } from '@/engine/wake-up/second-term/moves';
import { asTap } from '@/engine/wake-up/second-term/ranked-log';
import { reachOf } from '@/engine/wake-up/second-term/tools';
import { secondTermFormat } from '@/records/wake-up/second-term-save';
import { termStore } from '../lesson/term-store';
import type { MoveResult } from './use-moves';

export const secondTermStore = termStore(termGame, secondTermFormat, (action: TermAction) =>
  action.type === 'use' ? [asTap(action)] : [],
);

/** Null while the lesson takes no moves. */
export function makeMove(levelId: SecondTermId, move: ToolMove): MoveResult | null {
  const { dispatch, gameIn, playTime, use } = secondTermStore;
  const at = playTime();
  // A second may have ended that the clock has yet to report.
  dispatch(levelId, { type: 'tick', at }, 'lazy');
  const before = gameIn(use.getState(), levelId);
  if (!before || before.outcome || at < READY_MS) return null;
  if (!dispatch(levelId, { type: 'use', ...move, at }, 'lazy')) return 'too-dear';
  return isWatched(before) ? 'seen' : reachOf(move.tool, move.seat, seatingOf(before));
}
