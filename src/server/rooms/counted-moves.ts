import { isDeepStrictEqual } from 'node:util';
import { roundEndsAt, isForThisRound, type Room } from '@/engine/room/room';
import type { SeatMove } from './events';

/**
 * By seat, the moves that counted in the last question in which any did. A phone that lost a reply
 * sends its move again, perhaps questions later, and must not be told that it came too late.
 */
export type CountedMoves = Record<number, SeatMove[]>;

const turnOf = (move: SeatMove): number | undefined => ('turn' in move ? move.turn : undefined);

function isSameQuestion(a: SeatMove, b: SeatMove): boolean {
  return a.edition === b.edition && a.number === b.number && turnOf(a) === turnOf(b);
}

export function withMove(counted: CountedMoves, move: SeatMove): CountedMoves {
  const earlier = counted[move.id]?.filter((other) => isSameQuestion(other, move)) ?? [];
  return { ...counted, [move.id]: [...earlier, move] };
}

export function isInTime(room: Room, move: SeatMove, now: number): boolean {
  return (
    room.phase === 'playing' && isForThisRound(room, move) && now < (roundEndsAt(room) ?? Infinity)
  );
}

/** Whether its question has closed without it. */
export function cameTooLate(room: Room, counted: CountedMoves, move: SeatMove): boolean {
  if (room.phase === 'playing' && isForThisRound(room, move)) return false;
  return !counted[move.id]?.some((other) => isDeepStrictEqual(other, move));
}
