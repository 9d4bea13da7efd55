import type { PlayerView } from '@/engine/room/room-view';
import type { PlayerMove } from '@/engine/room/round';
import { actInRoom, useRoom } from '../connection/room-store';

export function sendMove({ number, edition }: PlayerView, move: PlayerMove): void {
  const request = { ...move, number, edition };
  actInRoom(request.type === 'guess' ? { event: 'guess', request } : { event: 'play', request });
}

/** This round's moves that the server has yet to acknowledge. They show at once, as waiting. */
export function useMovesOnTheirWay({ number, edition }: PlayerView): PlayerMove[] {
  return useRoom((room) => room.waiting).flatMap(({ event, request }): PlayerMove[] => {
    if (event === 'host' || request.number !== number || request.edition !== edition) return [];
    return [event === 'guess' ? { type: 'guess', letter: request.letter } : request];
  });
}

export function answerAmong(moves: PlayerMove[], turn?: number): string | null {
  const answers = moves.flatMap((move) =>
    move.type === 'answer' && move.turn === turn ? move.given : [],
  );
  return answers[0] ?? null;
}
