import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { parseJson } from '@/protocol/schemas';
import { withVersion, readVersioned, type SaveFormat } from '@/shared/storage/save-format';
import { Refusal, type RefusalReason } from './refusal';

/** A file that a user saves and opens elsewhere: a sealed state that names its kind. */
const MAX_FILE_BYTES = 300 * 2 ** 20;
const MAX_NESTING = 32;

const OPENS_ELSEWHERE = new Map<string | null, RefusalReason>([
  ['backup', 'is-a-backup'],
  ['class', 'is-a-class'],
  ['pack-file', 'is-a-pack'],
  ['homework-file', 'is-homework'],
]);

const wrapper = v.looseObject({ checksum: v.optional(v.string()), state: v.optional(v.unknown()) });

const checksumOf = (state: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(state) ?? ''))).slice(0, 16);

/** Throws a Refusal rather than make a file that could not be opened again. */
export function makeUserFile<T>(format: SaveFormat<T>, state: T): Blob {
  const content = {
    neonRecess: format.key,
    checksum: checksumOf(state),
    ...withVersion(format, state),
  };
  const file = new Blob([JSON.stringify(content)], { type: 'application/json' });
  if (file.size > MAX_FILE_BYTES) throw new Refusal('file-too-large');
  return file;
}

/** The key of the format that one of our files is in, or null for any other file. */
export async function kindOfUserFile(file: Blob): Promise<string | null> {
  return (
    /^\s*\{\s*"neonRecess"\s*:\s*"([\w-]+)"/.exec(await file.slice(0, 100).text())?.[1] ?? null
  );
}

/** Asked before parsing, which spends tens of bytes of memory on each open bracket. */
function nestsTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length && depth <= MAX_NESTING; at++) {
    const char = json[at];
    if (char === '\\') at++;
    else if (char === '"') inString = !inString;
    else if (inString) continue;
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
  }
  return depth > MAX_NESTING;
}

/** The whole state, or a Refusal: unlike a save, a file is never repaired, as it can be sent again. */
export async function readUserFile<T>(
  format: SaveFormat<T>,
  file: Blob,
  ifForeign: RefusalReason = 'not-a-backup',
): Promise<T> {
  if (file.size > MAX_FILE_BYTES) throw new Refusal('file-too-large');
  const kind = await kindOfUserFile(file);
  if (kind !== format.key) throw new Refusal(OPENS_ELSEWHERE.get(kind) ?? ifForeign);
  const text = await file.text();
  if (nestsTooDeep(text)) throw new Refusal('file-too-deep');
  const sealed = parseJson(text);
  const opened = readVersioned(format, sealed);
  if (opened.status === 'newer') throw new Refusal('file-newer');
  const intact = v.is(wrapper, sealed) && sealed.checksum === checksumOf(sealed.state);
  if (opened.status !== 'ok' || !intact) throw new Refusal('file-damaged');
  return opened.state;
}
