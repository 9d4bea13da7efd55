import { createClient } from 'redis';
import { log } from '../log';
import { messageOf, OperatorError } from '../operator-error';

const RETRY_MS = 500;
const PATIENCE_MS = 4000;

export type Redis = ReturnType<typeof clientFor>;

function clientFor(url: string, mayRetry: () => boolean) {
  return createClient({
    url,
    // This protocol lets one connection carry commands and subscriptions both.
    RESP: 3,
    // A move is refused while Redis is away, and not kept to land at some later time.
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_, cause) => (mayRetry() ? RETRY_MS : cause) },
  });
}

/** Rejects if Redis cannot be reached now. From then on it reconnects by itself. */
export async function openRedis(url: string): Promise<{ redis: Redis; close: () => void }> {
  let state: 'starting' | 'up' | 'lost' = 'starting';
  const redis = clientFor(url, () => state !== 'starting');
  redis.on('error', (error) => {
    if (state !== 'up') return;
    state = 'lost';
    log.warn({ cause: messageOf(error) }, 'Lost Redis');
  });
  redis.on('ready', () => (state = 'up'));
  await redis.connect().catch((error: unknown) => {
    throw new OperatorError(`Cannot reach Redis (${messageOf(error)}). Check --redis.`);
  });

  // A Redis that hangs, or a network that drops packets, closes no socket: commands would just wait.
  let waiting = false;
  const watch = setInterval(() => {
    if (waiting) {
      redis.emit('error', new Error('it did not answer'));
      redis.destroy();
      redis.connect().catch(() => {});
    } else if (redis.isReady) {
      waiting = true;
      const answered = (): void => void (waiting = false);
      redis.ping().then(answered, answered);
    }
  }, PATIENCE_MS);

  return {
    redis,
    close() {
      clearInterval(watch);
      if (redis.isOpen) redis.destroy();
    },
  };
}
