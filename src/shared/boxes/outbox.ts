import { outboxOf } from '@/shared/outbox/outbox';
import { savedStore } from '@/shared/storage/saved-store';
import { postMessage } from './box-client';
import { sealedOutboxFormat, type OutgoingMessage } from './outbox-save';

const store = savedStore(sealedOutboxFormat);

const outbox = outboxOf<OutgoingMessage>({
  store,
  idOf: ({ id }) => id,
  send: ({ boxId, sealed }) => postMessage(boxId, sealed, { fromOutbox: true }),
  // A full box is not among them, as the teacher's next visit clears it of junk.
  lastingRefusals: ['no-such-box', 'too-large'],
  emptied: (letter) => ({ ...letter, sealed: '' }),
  isDone: ({ status }) => status === 'sent',
  doneKept: 200,
});

export const sendSealed = outbox.sendWaiting;

/** False while the device's storage is full, when a message lasts only as long as the page. */
export const useOutboxIsSaved = store.useIsSaved;

/** `sent` only once the server has stored it. */
export function useMessageStatus(id: string): OutgoingMessage['status'] | undefined {
  return store.use(({ letters }) => letters.find((letter) => letter.id === id)?.status);
}

export function deliveredIds(): Set<string> {
  return new Set(store.latest().letters.flatMap(({ id, status }) => (status === 'sent' ? id : [])));
}

/** It waits on this device until the server has it. One that was refused is tried again. */
export function queueMessage(letter: Omit<OutgoingMessage, 'status'>): void {
  if (deliveredIds().has(letter.id)) return;
  outbox.put({ ...letter, status: 'waiting' });
  void outbox.sendWaiting();
}
