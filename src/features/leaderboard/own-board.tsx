import type { ReactElement, ReactNode } from 'react';
import { isTimed, standings, type Entry } from '../../engine/ranking';
import { localDate } from '../../shared/browser/clock';
import { ConfirmButton } from '../../shared/forms/confirm-button';
import { Failure } from '../../shared/forms/failure';
import { useTask } from '../../shared/forms/task';
import { BoardTable } from '../../shared/scores/board-table';
import { useScores } from '../../shared/scores/scores';
import type { ScoreRow } from '../../shared/scores/scores-table';
import { saveCsv } from '../../shared/tables/save-csv';
import { Button } from '../../shared/ui/button';
import { Row } from '../../shared/ui/layout';
import type { Board } from './boards';
import { useMessages } from './messages';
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
  const t = useMessages();
  const entries = useScores((scores) => scores.entries);
  const onBoard = (entry: Entry): boolean => entry.board === board.id;

  function exportAll(): Promise<void> {
    const rows = boards.flatMap(({ id, game, name }) =>
      standings(entries, id).map((entry, at) => [
        t[game].title,
        name,
        at + 1,
        entry.name,
        isTimed(id) ? duration(entry.points) : entry.points,
        entry.outOf ?? '',
        localDate(entry.at),
      ]),
    );
    const { game, board, rank, name, outOf, date } = { ...t.scores, ...t.boards };
    return saveCsv(t.scores.title, [
      [game, board, rank, name, t.common.score, outOf, date],
      ...rows,
    ]);
  }
  const exporting = useTask(exportAll);

  const removeRow = (row: ScoreRow): ReactElement => (
    <ConfirmButton
      small
      label={t.boards.remove(row.name, row.score)}
      question={t.boards.cannotUndo}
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
            {t.boards.export}
          </Button>
        )}
        {entries.some(onBoard) && (
          <ConfirmButton
            label={t.boards.clear}
            question={t.boards.cannotUndo}
            onConfirm={() => clearBoard(board.id)}
          />
        )}
        {!entries.every(onBoard) && (
          <ConfirmButton
            label={t.boards.clearAll}
            question={t.boards.cannotUndo}
            onConfirm={() => clearBoard(null)}
          />
        )}
      </Row>
      <Failure error={exporting.error} />
    </>
  );
}
