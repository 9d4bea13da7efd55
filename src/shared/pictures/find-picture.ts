import type { EntryImage } from '@/engine/study/entry-image';
import { getBox } from '@/shared/boxes/box-client';
import { hasServer } from '@/shared/browser/server';
import { Refusal } from '@/shared/files/refusal';
import { transact } from '@/shared/storage/database';
import { givenPictureFormat, photoFormat, type Photo } from './photo-record';
import { isPictureId, pictureIn } from './picture-ids';

/** Null, too, where storage is blocked: the server may still have it. */
async function storedPicture(id: string): Promise<Photo | null> {
  if (!isPictureId(id)) return null;
  return transact(
    async ({ get }) => (await get(photoFormat, id)) ?? get(givenPictureFormat, id),
  ).catch(() => null);
}

async function fetchPicture({ id, box }: EntryImage): Promise<Photo> {
  const picture = hasServer && box ? pictureIn((await getBox(box)).content) : null;
  if (picture?.id !== id) throw new Refusal('picture-missing');
  return picture;
}

export const findPicture = async (image: EntryImage): Promise<Photo> =>
  (await storedPicture(image.id)) ?? fetchPicture(image);
