import type { SavedStore } from '@/shared/storage/saved-store';

const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 120_000;

interface OutboxRules<Item extends { status: string }> {
  store: SavedStore<{ letters: Item[] }>;
  idOf: (item: Item) => string;
  /** Resolves only once the server has stored it. The server must count a repeat once. */
  send: (item: Item) => Promise<unknown>;
  /** The reasons for refusing an item that sending it again would not change. */
  lastingRefusals: readonly Item['status'][];
  /** The item without its payload. */
  emptied: (item: Item) => Item;
  /** Whether only its status is still needed. No other item is ever dropped. */
  isDone: (item: Item) => boolean;
  doneKept: number;
}

interface Outbox<Item> {
  /** Replaces any item with the same id. */
  put: (item: Item) => void;
  /** Sends every item that is `waiting`, and goes on trying until each is `sent` or refused. */
  sendWaiting: () => Promise<void>;
}

/** Keeps what must reach the server on this device until the server has it. */
export function outboxOf<Item extends { status: string }>({
  store,
  idOf,
  send,
  lastingRefusals,
  emptied,
  isDone,
  doneKept,
}: OutboxRules<Item>): Outbox<Item> {
  let retry: ReturnType<typeof setTimeout> | undefined;

  const waiting = (): Item[] => store.latest().letters.filter(({ status }) => status === 'waiting');

  function put(item: Item): void {
    store.update(({ letters }) => {
      const all = [...letters.filter((one) => idOf(one) !== idOf(item)), item];
      const dropped = new Set(all.filter(isDone).slice(0, -doneKept));
      return { letters: all.filter((one) => !dropped.has(one)) };
    });
  }

  async function deliver(item: Item): Promise<void> {
    try {
      await send(item);
      put({ ...emptied(item), status: 'sent' });
    } catch (error) {
      const status = lastingRefusals.find(
        (reason) => error instanceof Error && error.message === reason,
      );
      // Meanwhile another tab may have delivered it, or the player may have sent it corrected.
      const isUnchanged = waiting().some((one) => JSON.stringify(one) === JSON.stringify(item));
      if (status && isUnchanged) put({ ...item, status });
    }
  }

  async function sendWaiting(retryMs = FIRST_RETRY_MS): Promise<void> {
    for (const item of waiting()) await deliver(item);
    clearTimeout(retry);
    if (waiting().length > 0)
      retry = setTimeout(() => void sendWaiting(Math.min(2 * retryMs, LONGEST_RETRY_MS)), retryMs);
  }

  globalThis.addEventListener?.('online', () => void sendWaiting());
  return { put, sendWaiting };
}
