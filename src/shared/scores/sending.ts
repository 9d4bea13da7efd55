import {
  API_REFUSALS,
  scoreEntrySchema,
  isTemporary,
  type Submission,
} from '@/protocol/ranked-api';
import { askServer } from '@/shared/browser/server';
import { outboxOf } from '@/shared/outbox/outbox';
import { sentScores, type SentScore } from './outbox';

const emptied = (sent: SentScore): SentScore => ({ ...sent, log: [] });

const outbox = outboxOf<SentScore>({
  store: sentScores,
  idOf: ({ ticket }) => ticket,
  send: ({ ticket, name, log }) =>
    askServer(scoreEntrySchema, 'scores', { body: { ticket, name, log }, fromOutbox: true }),
  lastingRefusals: API_REFUSALS.filter((reason) => !isTemporary(reason)),
  emptied,
  isDone: ({ log }) => log.length === 0,
  doneKept: 5,
});

export const sendScores = outbox.sendWaiting;

export function dismissRefusal(sent: SentScore): void {
  outbox.put(emptied(sent));
}

export function submitScore(submission: Submission): void {
  outbox.put({ ...submission, status: 'waiting' });
  void outbox.sendWaiting();
}
