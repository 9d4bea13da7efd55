import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import * as v from 'valibot';
import { boardSchema, PERIODS, type Period } from '@/protocol/board-api';
import { askServer, ServerRefusal } from '@/shared/browser/server';
import { Choices } from '@/shared/forms/choices';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { scoreText } from '@/shared/scores/board-table';
import { ScoresTable, type ScoreRow } from '@/shared/scores/scores-table';
import { useServerInfo } from '@/shared/sharing/info-query';
import { asStaff, needsStaff } from '@/shared/staff/as-staff';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Message, Aside, Row } from '@/shared/ui/layout';
import type { Board } from './boards';

const PERIOD_NAMES = { today: msg`Today`, week: msg`This week`, all: msg`All time` };

export function SharedBoard({ board, play }: { board: Board; play: ReactNode }): ReactElement {
  const { t } = useLingui();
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
        label={t`Period`}
        options={PERIODS}
        nameOf={(option) => t(PERIOD_NAMES[option])}
        value={period}
        onChange={setPeriod}
      />
      {error && <BoardTrouble error={error} />}
      {data && (
        <ScoresTable
          caption={board.name}
          rows={data.map((entry) => ({ ...entry, score: scoreText(entry) }))}
          action={moderating ? (row) => <RemoveShared row={row} onRemoved={refetch} /> : undefined}
        />
      )}
      <Aside icon="trophy">{t`Only a Ranked game goes on the shared board. It is played in one sitting, with the clock on.`}</Aside>
      <Row>
        {play}
        <Button icon="retry" onClick={() => void refetch()}>
          {t`Refresh`}
        </Button>
        {hasStaff && (
          <Button icon="lock" aria-pressed={moderating} onClick={() => setModerating(!moderating)}>
            {t`Remove a score`}
          </Button>
        )}
      </Row>
    </>
  );
}

interface RemoveSharedProps {
  row: ScoreRow;
  onRemoved: () => Promise<unknown>;
}

/** Takes a score off the shared board, which only staff may. */
function RemoveShared({ row, onRemoved }: RemoveSharedProps): ReactElement {
  const { t } = useLingui();
  const [problem, setProblem] = useState<Error | null>(null);
  const label = t`Remove ${{ name: row.name }}, ${{ score: row.score }}`;

  async function remove(): Promise<void> {
    try {
      await asStaff(() => askServer(v.null(), `scores/${row.id}`, { method: 'DELETE' }));
      await onRemoved();
    } catch (error) {
      if (!needsStaff(error)) setProblem(error as Error);
    }
  }

  return (
    <>
      <ConfirmButton
        small
        label={label}
        question={t`This score will be taken off the board for everyone.`}
        onConfirm={remove}
      />
      {problem && (
        <Dialog title={label} onClose={() => setProblem(null)}>
          <BoardTrouble error={problem} />
        </Dialog>
      )}
    </>
  );
}

function BoardTrouble({ error }: { error: Error }): ReactElement {
  const { t } = useLingui();
  return (
    <Message tone="bad">
      {error instanceof ServerRefusal
        ? t`The server cannot keep scores just now. Your connection is fine.`
        : t`The server did not answer. Check the connection and try again.`}
    </Message>
  );
}
