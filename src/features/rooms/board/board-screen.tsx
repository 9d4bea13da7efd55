import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { viewBoard } from '@/engine/room/board/board';
import { PausePanel } from '@/shared/play/pause-panel';
import { useHoldWhileVisible } from '@/shared/play/presence';
import { Screen } from '@/shared/screen/screen';
import { ButtonLink } from '@/shared/ui/button';
import { Row } from '@/shared/ui/layout';
import { BoardForm } from './board-form';
import { BoardShow } from './board-show';
import { boardStore, THE_BOARD } from './board-store';

export function BoardScreen(): ReactElement {
  const { t } = useLingui();
  const [query] = useSearchParams();
  const packId = query.get('pack');
  const last = boardStore.useGame(THE_BOARD);
  return (
    <Screen
      title={t`On the board`}
      accent="green"
      back={packId ? `/learn/${encodeURIComponent(packId)}` : '/teacher'}
    >
      {last && last.log.step !== 'ended' && (
        <Row>
          <ButtonLink look="primary" accent="yellow" to="/board/play">
            {t`Back to question ${{ number: viewBoard(last).number }} of ${{ count: last.log.rounds.length }}`}
          </ButtonLink>
        </Row>
      )}
      <BoardForm key={query.toString()} query={query} last={last} />
    </Screen>
  );
}

/** One tab at a time plays it, so only one reads the camera and files the marks. */
export function BoardPlayScreen(): ReactElement {
  const { t } = useLingui();
  const elsewhere = useHoldWhileVisible(boardStore, THE_BOARD) === 'elsewhere';
  const game = boardStore.useGame(THE_BOARD);
  if (!game) return <Redirect to="/board" replace />;
  if (!elsewhere) return <BoardShow key={game.id} game={game} />;
  return (
    <Screen title={t`On the board`} accent="green" back="/board">
      <PausePanel elsewhere onResume={() => boardStore.resume(THE_BOARD)} />
    </Screen>
  );
}
