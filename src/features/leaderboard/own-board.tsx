import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { isTimed, standings, type ScoreEntry } from '@/engine/ranking';
import { localDate } from '@/shared/browser/clock';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { BoardTable } from '@/shared/scores/board-table';
import { useScores } from '@/shared/scores/scores';
import type { ScoreRow } from '@/shared/scores/scores-table';
import { saveCsv } from '@/shared/tables/save-csv';
import { Button } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { GAME_NAMES, type Board } from './boards';
import { clearBoard, removeEntry } from './remove-scores';

interface OwnBoardProps {
  board: Board;
  boards: Board[];
  play: ReactNode;
}

/** With its hours, or a spreadsheet would take 1:05 for an hour and five minutes. */
const duration = (seconds: number): string => new Date(seconds * 1000).toISOString().slice(11, 19);

/** One of this device's boards, with the means to tidy and export them. */
export function OwnBoard({ board, boards, play }: OwnBoardProps): ReactElement {
  const { t } = useLingui();
  const entries = useScores((scores) => scores.entries);
  const onBoard = (entry: ScoreEntry): boolean => entry.board === board.id;

  function exportAll(): Promise<void> {
    const rows = boards.flatMap(({ id, game, name }) =>
      standings(entries, id).map((entry, at) => [
        t(GAME_NAMES[game]),
        name,
        at + 1,
        entry.name,
        isTimed(id) ? duration(entry.points) : entry.points,
        entry.outOf ?? '',
        localDate(entry.at),
      ]),
    );
    return saveCsv(t`Leaderboard`, [
      [t`Game`, t`Board`, t`Rank`, t`Name`, t`Score`, t`Out of`, t`Date`],
      ...rows,
    ]);
  }
  const exporting = useTask(exportAll);

  const removeRow = (row: ScoreRow): ReactElement => (
    <ConfirmButton
      small
      label={t`Remove ${{ name: row.name }}, ${{ score: row.score }}`}
      question={t`This cannot be undone.`}
      onConfirm={() => removeEntry(row.id)}
    />
  );

  return (
    <>
      <BoardTable board={board.id} caption={board.name} action={removeRow} />
      <Row>
        {play}
        {entries.length > 0 && (
          <Button icon="download" onClick={exporting.start}>
            {t`Export as CSV`}
          </Button>
        )}
        {entries.some(onBoard) && (
          <ConfirmButton
            label={t`Clear this board`}
            question={t`This cannot be undone.`}
            onConfirm={() => clearBoard(board.id)}
          />
        )}
        {!entries.every(onBoard) && (
          <ConfirmButton
            label={t`Clear all boards`}
            question={t`This cannot be undone.`}
            onConfirm={() => clearBoard(null)}
          />
        )}
      </Row>
      <Failure error={exporting.error} />
    </>
  );
}
