import type { ReactElement, ReactNode } from 'react';
import { standings, type Entry } from '../../engine/ranking';
import { makeCsv } from '../../formats/csv';
import { useMessages } from '../../i18n/messages';
import { localDate } from '../../platform/clock';
import { download } from '../../platform/download';
import { removeScores, useScores } from '../../state/scores';
import { Button } from '../../ui/button';
import { Row } from '../../ui/layout';
import type { ScoreRow } from '../../ui/scores-table';
import { BoardTable } from '../../widgets/board-table';
import { ConfirmButton } from '../../widgets/confirm-button';
import type { Board } from './boards';

interface OwnBoardProps {
  board: Board;
  boards: Board[];
  play: ReactNode;
}

function remove(unwanted: (entry: Entry) => boolean): void {
  if (!removeScores(unwanted)) throw new Error('The scores could not be written');
}

/** One of this device's boards, with the means to tidy and export them. */
export function OwnBoard({ board, boards, play }: OwnBoardProps): ReactElement {
  const t = useMessages();
  const entries = useScores((scores) => scores.entries);
  const onBoard = (entry: Entry): boolean => entry.board === board.id;

  function exportAll(): void {
    const rows = boards.flatMap(({ id, game, name }) =>
      standings(entries, id).map((entry, at) => [
        t[game].title,
        name,
        at + 1,
        entry.name,
        entry.points,
        entry.outOf ?? '',
        localDate(entry.at),
      ]),
    );
    const { game, board, rank, name, outOf, date } = t.scores;
    download(
      makeCsv([[game, board, rank, name, t.common.score, outOf, date], ...rows]),
      t.scores.title,
      'csv',
    );
  }

  const removeRow = (row: ScoreRow): ReactElement => (
    <ConfirmButton
      small
      label={t.scores.remove(row.name, row.score)}
      question={t.scores.cannotUndo}
      onConfirm={() => remove(({ id }) => id === row.id)}
    />
  );

  return (
    <>
      <BoardTable board={board.id} caption={board.name} action={removeRow} />
      <Row>
        {play}
        {entries.length > 0 && (
          <Button icon="download" onClick={exportAll}>
            {t.scores.export}
          </Button>
        )}
        {entries.some(onBoard) && (
          <ConfirmButton
            label={t.scores.clear}
            question={t.scores.cannotUndo}
            onConfirm={() => remove(onBoard)}
          />
        )}
        {!entries.every(onBoard) && (
          <ConfirmButton
            label={t.scores.clearAll}
            question={t.scores.cannotUndo}
            onConfirm={() => remove(() => true)}
          />
        )}
      </Row>
    </>
  );
}
