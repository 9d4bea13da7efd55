import { reasonFor } from '../files/refusal';
import { savedStore } from '../storage/saved-store';
import { postMessage } from './box-client';
import { LASTING_REFUSALS, sealedOutboxFormat, type Letter } from './outbox-save';

const RETRY_MS = 15_000;
const SETTLED_KEPT = 200;

const outbox = savedStore(sealedOutboxFormat);
let retry: ReturnType<typeof setTimeout> | undefined;

const waiting = (): Letter[] =>
  outbox.latest().letters.filter(({ status }) => status === 'waiting');

/** `sent` only once the server has stored it. */
export function useLetterStatus(id: string): Letter['status'] | undefined {
  return outbox.use(({ letters }) => letters.find((letter) => letter.id === id)?.status);
}

async function deliver({ boxId, sealed }: Letter): Promise<Letter['status']> {
  try {
    await postMessage(boxId, sealed);
    return 'sent';
  } catch (error) {
    return LASTING_REFUSALS.find((known) => known === reasonFor(error, 'no-answer')) ?? 'waiting';
  }
}

function settle(id: string, status: Letter['status']): void {
  outbox.update(({ letters }) => ({
    letters: letters
      .map((one) => (one.id === id && one.status !== 'sent' ? { ...one, sealed: '', status } : one))
      .filter((one, at) => one.status === 'waiting' || at >= letters.length - SETTLED_KEPT),
  }));
}

/** Sending twice is safe: the server takes the same bytes once. */
export async function sendSealed(): Promise<void> {
  for (const letter of waiting()) {
    const status = await deliver(letter);
    if (status !== 'waiting') settle(letter.id, status);
  }
  clearTimeout(retry);
  if (waiting().length > 0) retry = setTimeout(() => void sendSealed(), RETRY_MS);
}

/** It waits on this device until the server has it. An id that is already there is left as it is. */
export function postLetter(letter: Omit<Letter, 'status'>): void {
  outbox.update((save) =>
    save.letters.some(({ id }) => id === letter.id)
      ? save
      : { letters: [...save.letters, { ...letter, status: 'waiting' }] },
  );
  void sendSealed();
}

globalThis.addEventListener?.('online', () => void sendSealed());
