import * as v from 'valibot';
import type { EntryImage } from '@/engine/study/entry-image';
import { MAX_PICTURE_BYTES } from '@/protocol/boxes';
import { deleteBox, putBox } from '@/shared/boxes/box-client';
import { ownerOf, seedOf, type BoxOwner } from '@/shared/boxes/box-keys';
import { toBase64 } from '@/shared/files/base64';
import { Refusal } from '@/shared/files/refusal';
import { findPicture } from './find-picture';
import type { Photo } from './photo-record';
import { imagesIn, isImage, pictureIdsIn, pictureIn } from './picture-ids';

/** How the pictures of a pack, a homework or a room reach other devices: by the server, or in a file. */

/** So that on a slow line no request times out behind the others. */
const AT_ONCE = 4;

export async function forEachImage<R>(
  data: unknown,
  work: (image: EntryImage) => Promise<R>,
): Promise<R[]> {
  const [images, results] = [[...imagesIn(data).values()], [] as R[]];
  for (let at = 0; at < images.length; at += AT_ONCE)
    results.push(...(await Promise.all(images.slice(at, at + AT_ONCE).map(work))));
  return results;
}

/** A copy of the data, in which each image names that box, or none. */
export function withBoxes<T>(data: T, boxOf: (id: string) => string | undefined): T {
  return JSON.parse(
    JSON.stringify(data, (_, part: unknown) =>
      isImage(part) ? { ...part, box: boxOf(part.id) } : part,
    ),
  ) as T;
}

const boxFor = (seed: string, id: string): BoxOwner => ownerOf(seedOf(seed, id));

const textOf = async (image: EntryImage): Promise<string> =>
  toBase64(new Uint8Array((await findPicture(image)).bytes));

/** Puts each picture in a box that the seed owns, and gives the data with those boxes named. */
export async function uploadPictures<T>(
  data: T,
  seed: string,
  kind: 'picture' | 'room-picture' = 'picture',
): Promise<T> {
  await forEachImage(data, async (image) =>
    putBox(boxFor(seed, image.id), { kind, content: await textOf(image) }),
  );
  return withBoxes(data, (id) => boxFor(seed, id).id);
}

export async function deleteUploads(data: unknown, seed: string): Promise<void> {
  await forEachImage(data, ({ id }) => deleteBox(boxFor(seed, id)));
}

/** JPEGs in base64. */
export const filedPictures = v.array(v.pipe(v.string(), v.maxLength((MAX_PICTURE_BYTES * 4) / 3)));

export const picturesToFile = (data: unknown): Promise<string[]> => forEachImage(data, textOf);

/** Those that the data shows, all of which must be there. */
export function picturesFromFile(data: unknown, filed: string[]): Photo[] {
  const pictures = new Map(filed.map(pictureIn).map((one) => [one?.id, one]));
  return pictureIdsIn(data).map((id) => {
    const picture = pictures.get(id);
    if (!picture) throw new Refusal('file-damaged');
    return picture;
  });
}
