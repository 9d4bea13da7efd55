import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { boardSchema, PERIODS, type Period } from '../../protocol/board-api';
import { askServer, ServerRefusal } from '../../shared/browser/server';
import { Choices } from '../../shared/forms/choices';
import { scoreText } from '../../shared/scores/board-table';
import { ScoresTable } from '../../shared/scores/scores-table';
import { useServerInfo } from '../../shared/sharing/info-query';
import { Button } from '../../shared/ui/button';
import { Aside, Message, Row } from '../../shared/ui/layout';
import type { Board } from './boards';
import { useMessages } from './messages';
import { RemoveShared } from './remove-shared';

export function SharedBoard({ board, play }: { board: Board; play: ReactNode }): ReactElement {
  const t = useMessages();
  const [period, setPeriod] = useState<Period>('week');
  const [moderating, setModerating] = useState(false);
  const hasStaff = useServerInfo()?.staff;
  const { data, error, refetch } = useQuery({
    queryKey: ['shared-board', board.id, period],
    queryFn: () =>
      askServer(boardSchema, `scores?${new URLSearchParams({ board: board.id, period })}`),
    staleTime: 0,
  });
  return (
    <>
      <Choices
        label={t.boards.when}
        options={PERIODS}
        nameOf={(option) => t.boards.periods[option]}
        value={period}
        onChange={setPeriod}
      />
      {error && (
        <Message tone="bad">
          {error instanceof ServerRefusal ? t.ranked.serverFault : t.ranked.noAnswer}
        </Message>
      )}
      {data && (
        <ScoresTable
          caption={board.name}
          rows={data.map((entry) => ({ ...entry, score: scoreText(entry, t) }))}
          action={moderating ? (row) => <RemoveShared row={row} onRemoved={refetch} /> : undefined}
        />
      )}
      <Aside icon="trophy">{t.ranked.rule}</Aside>
      <Row>
        {play}
        <Button icon="retry" onClick={() => void refetch()}>
          {t.boards.refresh}
        </Button>
        {hasStaff && (
          <Button icon="lock" aria-pressed={moderating} onClick={() => setModerating(!moderating)}>
            {t.staff.moderate}
          </Button>
        )}
      </Row>
    </>
  );
}
