import type { ReactElement, ReactNode } from 'react';
import { isTimed, standings, type Score } from '@/engine/ranking';
import { formatClock } from '@/shared/i18n/formats';
import { useScores } from './scores';
import { ScoresTable, type ScoreRow } from './scores-table';

export function scoreText({
  board,
  points,
  outOf,
}: Pick<Score, 'board' | 'points' | 'outOf'>): string {
  if (isTimed(board)) return formatClock(points);
  return outOf === undefined ? String(points) : `${points} / ${outOf}`;
}

interface BoardTableProps {
  board: string;
  caption: string;
  limit?: number;
  action?: (row: ScoreRow) => ReactNode;
}

/** One of this device's boards. */
export function BoardTable({ board, caption, limit, action }: BoardTableProps): ReactElement {
  const entries = useScores((scores) => scores.entries);
  const rows = standings(entries, board)
    .slice(0, limit)
    .map((entry) => ({ ...entry, score: scoreText(entry) }));
  return <ScoresTable caption={caption} rows={rows} action={action} />;
}
