import { seatsToFree } from '../features/rooms/seats';
import { sendScores } from '../shared/scores/sending';
import { sendSealed } from '../shared/sealed/outbox';

/** Scores and homework that were finished, and seats that were left, with the server out of reach. */
export function sendAll(): Promise<unknown> {
  return Promise.all([
    sendScores(),
    sendSealed(),
    seatsToFree().length > 0 &&
      import('../features/rooms/free-seats').then(({ freeSeats }) => freeSeats()),
  ]);
}
