import { seatsToFree } from '@/features/rooms/connection/seats';
import { sendSealed } from '@/shared/boxes/outbox';
import { sendScores } from '@/shared/scores/sending';

/** Sends what could not reach the server earlier: scores, homework results, and notices of leaving a room. */
export function sendAllOutboxes(): Promise<unknown> {
  return Promise.all([
    sendScores(),
    sendSealed(),
    seatsToFree().length > 0 &&
      import('@/features/rooms/free-seats').then(({ freeSeats }) => freeSeats()),
  ]);
}
