import { tidy } from '@/engine/letters';
import { newPerson, shownName } from '@/engine/people/people';
import { classFileFormat } from '@/records/classes/class-file/class-file';
import type { Photo } from '@/records/classes/class-record';
import { shrinkPhoto } from '@/records/classes/images';
import { voicesFrom } from '@/records/classes/sent-voices';
import { newId } from '@/shared/browser/chance';
import { fromBase64 } from '@/shared/files/base64';
import { kindOfFile } from '@/shared/files/file-kind';
import { Refusal } from '@/shared/files/refusal';
import { kindOfUserFile, readUserFile } from '@/shared/files/user-file';
import { readTable } from '@/shared/tables/read-table';
import { readPhotoIndex } from '../photos/index-file';
import { nameFromFile, PICTURE_EXTENSION } from '../photos/names';
import { findRoster, LIST_LIMIT } from '../roster/roster';
import type { FoundPhoto, Findings } from './findings';

/** Lets long work be stopped, and tells the user how far it has got. */
interface Reading {
  signal: AbortSignal;
  onPart: (done: number, total: number) => void;
}

async function readPhoto(file: Blob, path: string): Promise<Partial<Findings>> {
  const photo = { id: newId(), bytes: await shrinkPhoto(file) };
  return { photos: [{ id: photo.id, path, photo, name: nameFromFile(path), caption: [] }] };
}

async function readPdf(file: Blob, path: string, reading: Reading): Promise<Partial<Findings>> {
  // pdf.js needs more than the games do. This came with Safari 16.4, Chrome 111 and Firefox 119.
  if (!('isWellFormed' in String.prototype)) throw new Refusal('pdf-old-browser');
  const { readPdfRoster } = await import('../pdf/pdf-roster');
  const people = await readPdfRoster(file, reading.signal, reading.onPart);
  const photos = people.map(({ name, caption, photo: bytes }): FoundPhoto => {
    const id = newId();
    // An empty caption would have the picture matched by the PDF's own file name.
    const lines = caption.length > 0 ? caption : [''];
    return { id, path, name, caption: lines, photo: bytes && { id, bytes } };
  });
  return { photos };
}

async function readClass(file: Blob, { signal, onPart }: Reading): Promise<Partial<Findings>> {
  const { name: className, people: saved } = await readUserFile(classFileFormat, file);
  const photos: Photo[] = [];
  const people = [];
  for (const { photo, given, family, nickname, note, pronouns = '', ...voices } of saved) {
    signal.throwIfAborted();
    // Made again here, since a file from elsewhere can hold anything.
    const bytes = photo === null ? null : await shrinkPhoto(new Blob([fromBase64(photo)]));
    const id = newId();
    if (bytes) photos.push({ id, bytes });
    const { ids, recordings } = voicesFrom(voices);
    photos.push(...recordings);
    const name = { given: tidy(given), family: tidy(family) };
    people.push(newPerson(id, { ...name, nickname, note, pronouns, photoId: bytes && id, ...ids }));
    onPart(people.length, saved.length);
  }
  return { classes: [{ name: className, people: people.filter(shownName), photos }] };
}

async function readList(file: Blob, path: string): Promise<Partial<Findings>> {
  const { language } = navigator;
  const { table, codePage } = await readTable(file, LIST_LIMIT, language);
  const index = readPhotoIndex(table);
  if (index) return { index };
  const roster = findRoster(table);
  const list = { id: newId(), file: path, roster, guessed: roster.meanings };
  return { lists: [codePage ? { ...list, readAs: { codePage, language } } : list] };
}

/** Reads any one file but a zip, going by its bytes. Throws a Refusal. */
export async function readFile(
  file: Blob,
  path: string,
  reading: Reading,
): Promise<Partial<Findings>> {
  const kind = await kindOfFile(file);
  if (kind === 'pdf') return readPdf(file, path, reading);
  if (kind === 'picture' || kind === 'heic' || PICTURE_EXTENSION.test(path))
    return readPhoto(file, path);
  return (await kindOfUserFile(file)) ? readClass(file, reading) : readList(file, path);
}
