import { useLingui } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Message } from '@/shared/ui/layout';
import { DRUM_ROLL_MS, useAfter } from '../delays';
import type { BoardGame } from './board-save';
import { startBoard } from './board-store';

interface BoardEndingProps {
  game: BoardGame;
  /** Null unless a report has been stored. */
  reportId: string | null;
  formAt: string;
}

export function BoardEnding({ game, reportId, formAt }: BoardEndingProps): ReactNode {
  const { t } = useLingui();
  const dealing = useTask(() => startBoard(game.plan, { ...game, players: game.log.players }));
  if (!useAfter(DRUM_ROLL_MS)) return null;
  return (
    <>
      {dealing.result && <Message tone="bad">{t(dealing.result)}</Message>}
      <Failure error={dealing.error} />
      <Button look="primary" accent="green" aria-disabled={dealing.busy} onClick={dealing.start}>
        {t`Play again`}
      </Button>
      <ButtonLink to={formAt}>{t`Another game`}</ButtonLink>
      {reportId && (
        <ButtonLink icon="chart" to={`/reports/${reportId}`}>
          {t`See the report`}
        </ButtonLink>
      )}
    </>
  );
}
