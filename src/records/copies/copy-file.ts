import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { boxIdSchema } from '@/protocol/boxes';
import { photoFormat } from '@/records/classes/class-record';
import type { TeacherDocument } from '@/records/document/document';
import { History } from '@/records/document/history';
import { bufferOf, pathOf } from '@/records/document/history-record';
import { Refusal } from '@/shared/files/refusal';
import { makeSave, parseSave, type SaveFormat } from '@/shared/storage/save-format';
import { isPhoto, wholeOf } from './server-copy';
import type { CopyKeys, Piece } from './teacher-key';

/** A copy as a file is an uncompressed zip of this, and of a sealed piece under each name. */
const ABOUT = 'neon-recess.json';

export const copyFileFormat: SaveFormat<{ id: string }> = {
  key: 'copy',
  migrations: [],
  schema: v.object({ id: boxIdSchema }),
};

/** The sealed pieces of a file, by name. */
export type CopyFile = Map<string, Uint8Array>;

function unzip(bytes: Uint8Array): CopyFile {
  try {
    // Nothing of ours is compressed, so nothing can unpack to more than the file's size.
    return new Map(
      Object.entries(unzipSync(bytes, { filter: ({ compression }) => compression === 0 })),
    );
  } catch {
    return new Map();
  }
}

/** The id of its key, and its pieces. Null for what is not a copy, or is cut short. */
export function readCopyFile(bytes: Uint8Array): { id: string; pieces: CopyFile } | null {
  const pieces = unzip(bytes);
  const about = strFromU8(pieces.get(ABOUT) ?? new Uint8Array());
  const { status, state } = parseSave(copyFileFormat, about);
  if (status === 'newer') throw new Refusal('copy-newer');
  pieces.delete(ABOUT);
  return state && { id: state.id, pieces };
}

export function makeCopyFile(keys: CopyKeys, file: CopyFile): Blob {
  const about = strToU8(makeSave(copyFileFormat, { id: keys.id }));
  const zip = zipSync({ [ABOUT]: about, ...Object.fromEntries(file) }, { level: 0 });
  return new Blob([zip]);
}

interface Joined {
  /** What the file should now hold. */
  file: CopyFile;
  /** Whether that is any more, or less, than it did. */
  isChanged: boolean;
  metDamage: boolean;
}

/** Takes in all that a file has, and gives back the file with all that this device has. */
export async function joinCopyFile(
  keys: CopyKeys,
  document: TeacherDocument,
  theirs: CopyFile,
): Promise<Joined> {
  let metDamage = false;
  function open(sealed: Uint8Array | undefined): Piece | null {
    const piece = sealed && keys.open(sealed);
    if (piece === 'newer') throw new Refusal('copy-newer');
    metDamage ||= piece === 'damaged';
    return typeof piece === 'object' ? piece : null;
  }
  const file: CopyFile = new Map();

  // Most pieces are as this device last wrote them, and need not be opened.
  for (const path of await document.paths()) {
    const name = keys.nameOf(path);
    const head = keys.headOf({ path, bytes: await wholeOf(document, path) });
    const sealed = theirs.get(name);
    if (sealed && head.every((byte, at) => byte === sealed[at])) file.set(name, sealed);
  }
  const held = new Set(
    (await document.stored.ids(photoFormat)).map((id) => keys.nameOf(pathOf(photoFormat, id))),
  );
  const opened = new Map<string, Piece>();
  for (const [name, sealed] of theirs) {
    const piece = file.has(name) || held.has(name) ? null : open(sealed);
    if (!piece) continue;
    opened.set(name, piece);
    if (!isPhoto(piece.path)) await document.join(piece.path, piece.bytes, 'file');
  }

  for (const path of await document.paths()) {
    const name = keys.nameOf(path);
    if (file.has(name)) continue;
    const bytes = await wholeOf(document, path);
    const other = opened.get(name);
    const whole = other && holdsAll(other.bytes, bytes) ? theirs.get(name) : undefined;
    file.set(name, whole ?? keys.seal({ path, bytes }));
  }
  for (const id of await document.photosInUse()) {
    const path = pathOf(photoFormat, id);
    const name = keys.nameOf(path);
    const arrived = opened.get(name);
    if (arrived) await document.put(photoFormat, { id, bytes: bufferOf(arrived.bytes) });
    const isThere = theirs.has(name) && (held.has(name) || opened.has(name));
    const bytes = isThere ? null : await wholeOf(document, path);
    const sealed = isThere ? theirs.get(name) : bytes?.length && keys.seal({ path, bytes });
    if (sealed) file.set(name, sealed);
  }
  const isChanged =
    file.size !== theirs.size || [...file].some(([name, sealed]) => theirs.get(name) !== sealed);
  return { file, isChanged, metDamage };
}

function holdsAll(theirs: Uint8Array, mine: Uint8Array): boolean {
  const history = new History(theirs);
  history.join(mine);
  return history.takeChanges() === null;
}
