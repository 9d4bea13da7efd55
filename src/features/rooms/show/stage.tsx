import type { ReactElement } from 'react';
import { Countdown } from '../countdown';
import type { StageProps } from '../games/room-game';
import { gameOf } from '../games/room-games';
import { Finale } from './finale';
import { RoomLobby } from './lobby';

/** The middle of the projector, from lobby to podium. It needs only its props, and no server. */
export function Stage({
  secondsToStart,
  ...props
}: StageProps & { secondsToStart: number }): ReactElement {
  const { view } = props;
  const { phase, countdown, round } = view;
  const game = gameOf(view);
  const GameCountdown = game.Countdown ?? Countdown;
  if (countdown) return <GameCountdown {...{ game, view }} seconds={secondsToStart} />;
  if (phase === 'lobby') return <RoomLobby view={view} />;
  if (!round || (phase === 'ended' && !game.rules.isWhole)) return <Finale view={view} />;
  return <game.Stage {...props} />;
}
