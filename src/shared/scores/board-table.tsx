import type { ReactElement, ReactNode } from 'react';
import { isTimed, standings, type Score } from '../../engine/ranking';
import type { CoreMessages } from '../i18n/messages';
import { useMessages } from '../i18n/translation';
import { useScores } from './scores';
import { ScoresTable, type ScoreRow } from './scores-table';

export function scoreText(
  { board, points, outOf }: Pick<Score, 'board' | 'points' | 'outOf'>,
  t: CoreMessages,
): string {
  if (isTimed(board)) return t.common.clock(points);
  return outOf === undefined ? String(points) : t.common.outOf(points, outOf);
}

interface BoardTableProps {
  board: string;
  caption: string;
  limit?: number;
  action?: (row: ScoreRow) => ReactNode;
}

/** One of this device's boards. */
export function BoardTable({ board, caption, limit, action }: BoardTableProps): ReactElement {
  const t = useMessages();
  const entries = useScores((scores) => scores.entries);
  const rows = standings(entries, board)
    .slice(0, limit)
    .map((entry) => ({ ...entry, score: scoreText(entry, t) }));
  return <ScoresTable caption={caption} rows={rows} action={action} />;
}
