import { deleteDB, openDB, type IDBPDatabase } from 'idb';
import { abortIfFrozen, pageIsAwake } from './frozen-page';
import { withVersion, readVersioned, type SaveFormat } from './save-format';
import { reportProblem } from './trouble';

const NAME = 'neon-recess';
const ASIDE = 'aside';
const COPYING = ['histories', 'due', 'unsent', 'cursors', 'key-secrets', 'file-handles'];
const DRAFTS = ['pack-drafts', 'import-drafts', 'import-files', 'contact-drafts'];
const STORES = [
  'classes',
  'photos',
  'given-pictures',
  'practice',
  'packs',
  'progress',
  'homework',
  'reports',
  'class-turns',
  'class-slips',
  'class-cards',
  'listings-read',
  'lists-sent',
  ...COPYING,
  ...DRAFTS,
  ASIDE,
];
/** The fields that a store's ids can be listed by, so that a screen need not read ten years to show six. */
const INDEXES = {
  packs: ['editedAt'],
  homework: ['packId', 'closedAt', 'assignment.setAt', 'assignment.opensAt', 'assignment.dueAt'],
  reports: ['classId', 'createdAt', 'kind'],
};
/** A release that adds a store or an index raises it. */
const VERSION = 4;
/** The replies to requests made together come as one task, which 300 photos would make a long one. */
const AT_ONCE = 25;

export interface Identified {
  id: string;
}

/** Records in the store that their format names. Each is stored with its version. */
export interface Records {
  get: <T extends Identified>(format: SaveFormat<T>, id: string) => Promise<T | null>;
  /** Those of them that are there. */
  some: <T extends Identified>(format: SaveFormat<T>, ids: string[]) => Promise<T[]>;
  /** With `by`, those that have that field, in its order; with `value`, only those that have that. */
  ids: <T>(format: SaveFormat<T>, by?: keyof T & string, value?: string) => Promise<string[]>;
  /** Those whose field `by` is that time or later. */
  idsSince: (format: SaveFormat<unknown>, by: string, time: number) => Promise<string[]>;
  all: <T extends Identified>(format: SaveFormat<T>) => Promise<T[]>;
  put: <T extends Identified>(format: SaveFormat<T>, record: T) => Promise<void>;
  remove: (format: SaveFormat<unknown>, id: string) => Promise<void>;
}

const FAILURES = {
  QuotaExceededError: 'full',
  NotFoundError: 'gone',
  VersionError: 'newer',
} as const;

type WriteFailure = (typeof FAILURES)[keyof typeof FAILURES] | 'unavailable';

export function writeFailureOf(error: unknown): WriteFailure {
  const known: Partial<Record<string, WriteFailure>> = FAILURES;
  return (error instanceof DOMException && known[error.name]) || 'unavailable';
}

/** For a change to something that another tab has deleted. */
export function recordGoneError(): Error {
  return new DOMException('The record is gone', 'NotFoundError');
}

export function newerVersionError(): Error {
  return new DOMException('The record is from a later version', 'VersionError');
}

let connection: Promise<IDBPDatabase> | null = null;

const forget = (): void => void (connection = null);

function connect(): Promise<IDBPDatabase> {
  connection ??= openDB(NAME, VERSION, {
    upgrade(database, _from, _to, transaction) {
      for (const store of STORES)
        if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
      for (const [name, fields] of Object.entries(INDEXES)) {
        const store = transaction.objectStore(name);
        for (const field of fields)
          if (!store.indexNames.contains(field)) store.createIndex(field, `state.${field}`);
      }
    },
    // A later version in another tab is waiting to upgrade.
    blocking: () => void connection?.then((database) => database.close()).finally(forget),
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}

/** These follow when a page was frozen, or iOS dropped its connection in the background with no event. */
const INTERRUPTED = ['AbortError', 'InvalidStateError', 'UnknownError'];

async function withDatabase<R>(work: (database: IDBPDatabase) => Promise<R>): Promise<R> {
  async function attempt(opening: Promise<IDBPDatabase>): Promise<R> {
    const database = await opening;
    await pageIsAwake();
    return work(database);
  }
  const opened = connect();
  try {
    return await attempt(opened);
  } catch (error) {
    if (!(error instanceof DOMException && INTERRUPTED.includes(error.name))) throw error;
    if (connection === opened) forget();
    void opened.then((lost) => lost.close()).catch(() => undefined);
    return attempt(connect());
  }
}

/**
 * Runs `work` as one transaction: all of its writes happen, or none do and this rejects.
 * `work` may await only its records, as IndexedDB commits at any other pause.
 */
export function transact<R>(
  work: (records: Records) => Promise<R>,
  onChange?: (store: string, id: string) => void,
): Promise<R> {
  return withDatabase((database) => runTransaction(database, work, onChange));
}

async function runTransaction<R>(
  database: IDBPDatabase,
  work: (records: Records) => Promise<R>,
  onChange?: (store: string, id: string) => void,
): Promise<R> {
  const transaction = database.transaction(STORES, 'readwrite');
  abortIfFrozen(transaction);
  const store = ({ key }: SaveFormat<unknown>) => transaction.objectStore(key);

  async function get<T>(format: SaveFormat<T>, id: IDBValidKey): Promise<T | null> {
    const stored: unknown = await store(format).get(id);
    if (stored === undefined) return null;
    const { status, state } = readVersioned(format, stored);
    if (status === 'newer') reportProblem('newer');
    if (status === 'damaged' || status === 'repaired') {
      await transaction.objectStore(ASIDE).put(stored, [format.key, id, Date.now()]);
      await (state ? store(format).put(withVersion(format, state), id) : store(format).delete(id));
      reportProblem('repaired');
    }
    return state;
  }

  async function some<T>(format: SaveFormat<T>, ids: IDBValidKey[]): Promise<T[]> {
    const found: (T | null)[] = [];
    for (let at = 0; at < ids.length; at += AT_ONCE)
      found.push(...(await Promise.all(ids.slice(at, at + AT_ONCE).map((id) => get(format, id)))));
    return found.filter((record) => record !== null);
  }

  const records: Records = {
    get,
    some,
    ids: async (format, by, value) =>
      (await (by ? store(format).index(by) : store(format)).getAllKeys(value)).map(String),
    idsSince: async (format, by, time) =>
      (await store(format).index(by).getAllKeys(IDBKeyRange.lowerBound(time))).map(String),
    all: async (format) => some(format, await store(format).getAllKeys()),
    async put(format, record) {
      const present: unknown = await store(format).get(record.id);
      if (readVersioned(format, present).status === 'newer') throw newerVersionError();
      onChange?.(format.key, record.id);
      await store(format).put(withVersion(format, record), record.id);
    },
    remove(format, id) {
      onChange?.(format.key, id);
      return store(format).delete(id);
    },
  };

  const working = work(records).catch((error: unknown) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const [result] = await Promise.all([
    working,
    transaction.done.catch(async (error: unknown) => {
      // An abort says less than the error that caused it.
      await working;
      throw error;
    }),
  ]);
  return result;
}

/** For reading: where the database cannot be opened, the player is told and the game goes on. */
export async function readOr<R>(nothing: R, work: (records: Records) => Promise<R>): Promise<R> {
  try {
    return await transact(work);
  } catch (error) {
    reportProblem(writeFailureOf(error) === 'newer' ? 'newer' : 'not-saving');
    return nothing;
  }
}

export function recordsSetAside(): Promise<[key: unknown, sealed: unknown][]> {
  return withDatabase(async (database) => {
    const { store } = database.transaction(ASIDE);
    const [keys, stored] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return keys.map((key, index) => [key, stored[index]]);
  });
}

/** Every tab lets go of the database when asked. Where it is forbidden, it holds nothing. */
export async function eraseDatabase(): Promise<void> {
  try {
    await deleteDB(NAME);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'SecurityError')) throw error;
  }
}
