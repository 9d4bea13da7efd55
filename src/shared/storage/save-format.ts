import * as v from 'valibot';
import { count, parseJson } from '@/protocol/schemas';

/** How one kind of stored data is read. It is written as `{ version, state }`. */
export interface SaveFormat<T> {
  key: string;
  /** Step `i` turns version `i + 1` into the next, so the present version is one more than these. */
  migrations: readonly ((state: unknown) => unknown)[];
  /** Built with `v.fallback` and `validItemsOf`, so that one bad part costs only itself. */
  schema: v.GenericSchema<unknown, T>;
}

/** A save that goes into backups. */
export interface MergedFormat<T> extends SaveFormat<T> {
  /**
   * Takes in a backup's copy. The device wins where neither is further on, a game from the file
   * arrives paused, and doing it a second time changes nothing.
   */
  merge(mine: T, theirs: T): T;
}

/** `repaired` lost a part, `damaged` lost everything, and `newer` is from a later version. */
type ReadResult<T> =
  { status: 'ok' | 'repaired'; state: T } | { status: 'damaged' | 'newer'; state: null };

interface Versioned<T> {
  version: number;
  state: T;
}

/** The migration to a version that only allows more, which an earlier release would throw away. */
export const unchanged = (state: unknown): unknown => state;

export const optionalText = v.fallback(v.string(), '');
export const optionalId = v.fallback(v.nullable(v.string()), null);

/** The save of a game, which one tab at a time may play. */
export interface GameSave {
  /** The id of that tab. Null while the game is paused. */
  playingIn: string | null;
}

const versionedSchema = v.object({
  version: v.pipe(count, v.minValue(1)),
  state: v.custom<object>((state) => isObject(state) && !Array.isArray(state)),
});

/** For a format in which every field has a fallback. */
export function defaultsOf<T>(format: SaveFormat<T>): T {
  return v.parse(format.schema, {});
}

export function withVersion<T>(format: SaveFormat<T>, state: T): Versioned<T> {
  return { version: format.migrations.length + 1, state };
}

/** Migrates and validates what `withVersion` made, in this version or an earlier one. Never throws. */
export function readVersioned<T>(format: SaveFormat<T>, versioned: unknown): ReadResult<T> {
  try {
    const { version } = v.parse(v.pick(versionedSchema, ['version']), versioned);
    if (version > format.migrations.length + 1) return { status: 'newer', state: null };
    const stored = format.migrations
      .slice(version - 1)
      .reduce<unknown>(
        (state, migrate) => migrate(state),
        v.parse(versionedSchema, versioned).state,
      );
    const state = v.parse(format.schema, stored);
    return { status: keepsAll(stored, state) ? 'ok' : 'repaired', state };
  } catch {
    return { status: 'damaged', state: null };
  }
}

export function makeSave<T>(format: SaveFormat<T>, state: T): string {
  return JSON.stringify(withVersion(format, state));
}

export function parseSave<T>(format: SaveFormat<T>, text: string): ReadResult<T> {
  return readVersioned(format, parseJson(text));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whether reading kept every stored value. Filling in a missing field loses nothing. */
function keepsAll(stored: unknown, read: unknown): boolean {
  if (!isObject(stored) || !isObject(read)) return stored === undefined || stored === read;
  if (Array.isArray(read) && stored.length !== read.length) return false;
  return Object.keys(read).every((key) => keepsAll(stored[key], read[key]));
}
