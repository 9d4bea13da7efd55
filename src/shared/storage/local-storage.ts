import { defaultsOf, makeSave, parseSave, type SaveFormat } from './save-format';
import { reportProblem } from './trouble';

const KEY_PREFIX = 'neon-recess:';
const ASIDE_PREFIX = `${KEY_PREFIX}aside:`;

/** Each child of a shared device has her own of these. The rest are the device's. */
// prettier-ignore
export const CHILD_SAVES = [
  'avatar', 'stars', 'wall', 'journal', 'words', 'decks', 'daily', 'challenges', 'studies',
  'class-games', 'wake-up', 'second-term', 'word-lessons',
];

const keyOf = (name: string, owner: string): string =>
  KEY_PREFIX + name + (owner && CHILD_SAVES.includes(name) ? `@${owner}` : '');

/** One key of localStorage. Nothing here throws. */
interface SaveFile<T> {
  read: () => T;
  /** Whether it was written. */
  write: (state: T) => boolean;
  /** Whether the key no longer holds what this tab last read or wrote. */
  changedElsewhere: () => boolean;
}

function getText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function setText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    reportProblem('not-saving');
    return false;
  }
}

export function openSaveFile<T>(format: SaveFormat<T>, owner = ''): SaveFile<T> {
  const key = keyOf(format.key, owner);
  let known: string | null = null;
  /** Set while the key holds the only copy of something that this version cannot read. */
  let locked = false;

  function write(state: T): boolean {
    const text = makeSave(format, state);
    if (locked || (text !== known && !setText(key, text))) return false;
    known = text;
    return true;
  }

  function read(): T {
    const text = (known = getText(key));
    locked = false;
    if (text === null) return defaultsOf(format);
    const opened = parseSave(format, text);
    const state = opened.state ?? defaultsOf(format);
    if (opened.status === 'newer') {
      locked = true;
      reportProblem('newer');
    } else if (opened.status !== 'ok') {
      locked = !setText(`${ASIDE_PREFIX}${format.key}:${Date.now()}`, text);
      write(state);
      reportProblem('repaired');
    }
    return state;
  }

  return { read, write, changedElsewhere: () => getText(key) !== known };
}

export const hasSave = (name: string): boolean => getText(KEY_PREFIX + name) !== null;

type StorageArea = 'localStorage' | 'sessionStorage';

/** Only our own: other sites may share the address, as projects on GitHub Pages do. */
function ownKeys(area: StorageArea): string[] {
  try {
    return Object.keys(window[area]).filter((key) => key.startsWith(KEY_PREFIX));
  } catch {
    return [];
  }
}

export function savesSetAside(): [key: string, text: unknown][] {
  return ownKeys('localStorage')
    .filter((key) => key.startsWith(ASIDE_PREFIX))
    .map((key) => [key, getText(key)]);
}

export function eraseSavesOf(owner: string): void {
  for (const name of CHILD_SAVES) localStorage.removeItem(keyOf(name, owner));
}

export function eraseKeys(area: StorageArea): void {
  for (const key of ownKeys(area)) window[area].removeItem(key);
}

const inMemory = new Map<string, string>();

/** What one tab remembers through a reload. Where that is blocked, it lasts until the reload. */
export const tabMemory = {
  get(key: string): string | null {
    try {
      return inMemory.get(key) ?? sessionStorage.getItem(KEY_PREFIX + key);
    } catch {
      return null;
    }
  },
  set(key: string, text: string): void {
    inMemory.set(key, text);
    try {
      sessionStorage.setItem(KEY_PREFIX + key, text);
    } catch {
      reportProblem('not-saving');
    }
  },
};
