import { API_REFUSALS, entrySchema, isPassing, type Submission } from '../../protocol/ranked-api';
import { askServer, ServerRefusal } from '../browser/server';
import { outbox, type SentScore } from './outbox';

const RETRY_MS = 20_000;
const SETTLED_KEPT = 5;

let retry: ReturnType<typeof setTimeout> | undefined;

export function dismissRefusal(sent: SentScore): void {
  file({ ...sent, log: [] });
}

function file(sent: SentScore): void {
  outbox.update(({ letters }) => {
    const all = [...letters.filter(({ ticket }) => ticket !== sent.ticket), sent];
    return {
      letters: all.filter(({ log }, at) => log.length > 0 || at >= all.length - SETTLED_KEPT),
    };
  });
}

async function deliver({ ticket, name, log }: SentScore): Promise<SentScore['status']> {
  try {
    await askServer(entrySchema, 'scores', { ticket, name, log });
    return 'sent';
  } catch (error) {
    const reason = API_REFUSALS.find(
      (known) => error instanceof ServerRefusal && error.message === known,
    );
    return reason && !isPassing(reason) ? reason : 'waiting';
  }
}

/** Sending twice is safe: the server takes each game once. */
export async function sendWaiting(): Promise<void> {
  const waiting = (): SentScore[] =>
    outbox.use.getState().letters.filter(({ status }) => status === 'waiting');
  for (const sent of waiting()) {
    const status = await deliver(sent);
    if (status !== 'waiting') file({ ...sent, log: status === 'sent' ? [] : sent.log, status });
  }
  clearTimeout(retry);
  if (waiting().length > 0) retry = setTimeout(() => void sendWaiting(), RETRY_MS);
}

export function submitScore(submission: Submission): void {
  file({ ...submission, status: 'waiting' });
  void sendWaiting();
}

globalThis.addEventListener?.('online', () => void sendWaiting());
