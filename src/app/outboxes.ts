import { sendWaiting } from '../shared/scores/sending';
import { sendSealed } from '../shared/sealed/outbox';

/** Scores and homework that were finished while the server was out of reach. */
export function sendAll(): Promise<unknown> {
  return Promise.all([sendWaiting(), sendSealed()]);
}
