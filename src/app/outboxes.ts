import { seatsToFree } from '@/features/rooms/connection/seats';
import { sendSealed } from '@/shared/boxes/outbox';
import { sendScores } from '@/shared/scores/sending';

/** Scores and homework that were finished, and seats that were left, with the server out of reach. */
export function sendAll(): Promise<unknown> {
  return Promise.all([
    sendScores(),
    sendSealed(),
    seatsToFree().length > 0 &&
      import('@/features/rooms/free-seats').then(({ freeSeats }) => freeSeats()),
  ]);
}
