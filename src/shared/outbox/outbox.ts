import type { SavedStore } from '@/shared/storage/saved-store';

const FIRST_RETRY_MS = 15_000;
const LONGEST_RETRY_MS = 120_000;

interface OutboxRules<Letter extends { status: string }> {
  store: SavedStore<{ letters: Letter[] }>;
  idOf: (letter: Letter) => string;
  /** Resolves only once the server has stored it. The server must count a repeat once. */
  send: (letter: Letter) => Promise<unknown>;
  /** The reasons for refusing a letter that sending it again would not change. */
  lastingRefusals: readonly Letter['status'][];
  /** The letter without what it carried. */
  emptied: (letter: Letter) => Letter;
  /** Whether it is only a note of what became of it. No other letter is ever dropped. */
  isDone: (letter: Letter) => boolean;
  doneKept: number;
}

interface Outbox<Letter> {
  /** Takes the place of the letter with its id. */
  put: (letter: Letter) => void;
  /** Sends every letter that is `waiting`, and goes on trying until each is `sent` or refused. */
  sendWaiting: () => Promise<void>;
}

/** Keeps what must reach the server on this device until the server has it. */
export function outboxOf<Letter extends { status: string }>({
  store,
  idOf,
  send,
  lastingRefusals,
  emptied,
  isDone,
  doneKept,
}: OutboxRules<Letter>): Outbox<Letter> {
  let retry: ReturnType<typeof setTimeout> | undefined;

  const waiting = (): Letter[] =>
    store.latest().letters.filter(({ status }) => status === 'waiting');

  function put(letter: Letter): void {
    store.update(({ letters }) => {
      const all = [...letters.filter((one) => idOf(one) !== idOf(letter)), letter];
      const dropped = new Set(all.filter(isDone).slice(0, -doneKept));
      return { letters: all.filter((one) => !dropped.has(one)) };
    });
  }

  async function deliver(letter: Letter): Promise<void> {
    try {
      await send(letter);
      put({ ...emptied(letter), status: 'sent' });
    } catch (error) {
      const status = lastingRefusals.find(
        (reason) => error instanceof Error && error.message === reason,
      );
      // Meanwhile another tab may have delivered it, or the player may have sent it corrected.
      const isUnchanged = waiting().some((one) => JSON.stringify(one) === JSON.stringify(letter));
      if (status && isUnchanged) put({ ...letter, status });
    }
  }

  async function sendWaiting(retryMs = FIRST_RETRY_MS): Promise<void> {
    for (const letter of waiting()) await deliver(letter);
    clearTimeout(retry);
    if (waiting().length > 0)
      retry = setTimeout(() => void sendWaiting(Math.min(2 * retryMs, LONGEST_RETRY_MS)), retryMs);
  }

  globalThis.addEventListener?.('online', () => void sendWaiting());
  return { put, sendWaiting };
}
