import { randomSecret } from '../chance';
import { log } from '../log';
import { LocalLogs } from '../rooms/logs/local-logs';
import { memoryLogStore } from '../rooms/logs/log-store';
import { RedisLogs } from '../rooms/logs/redis-logs';
import type { RoomLogs } from '../rooms/logs/room-logs';
import { openLogStore } from '../rooms/logs/sqlite-log-store';
import type { Redis } from './redis';
import { NoSqliteError } from './sqlite';
import { openStore, type Store, type StorePlace } from './store';

export interface StoreSettings extends StorePlace {
  /** The URL of the Redis or Valkey that processes share their rooms through. */
  redis?: string;
}

/** All that a server keeps outside itself. */
interface Stores {
  /** Undefined on a machine with no SQLite. */
  store: Store | undefined;
  secret: string;
  logs: RoomLogs;
  redis: Redis | undefined;
  close: () => Promise<void>;
}

export async function openStores(place: StoreSettings): Promise<Stores> {
  const store = await openStore(place).catch(doWithoutSqlite);
  try {
    // The client is large, and most servers never need it.
    const shared = place.redis ? await (await import('./redis')).openRedis(place.redis) : null;
    const logs = shared
      ? new RedisLogs(shared.redis)
      : new LocalLogs(store ? await openLogStore(place.data) : memoryLogStore());
    return {
      store,
      secret: store?.secret ?? randomSecret(),
      logs,
      redis: shared?.redis,
      async close() {
        await Promise.all([logs.close(), store?.db.close()]);
        shared?.close();
      },
    };
  } catch (error) {
    await store?.db.close();
    throw error;
  }
}

/** Any other failure stops the start, since the operator can put it right. */
function doWithoutSqlite(error: unknown): undefined {
  if (!(error instanceof NoSqliteError)) throw error;
  log.warn(
    `${error.message} Games work, and rooms until a restart; shared scores, homework, teachers' copies and WORDSAPI_KEY need --database.`,
  );
}
