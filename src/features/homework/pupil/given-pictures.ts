import { useQuery } from '@tanstack/react-query';
import type { ReceivedHomework } from '@/records/homework/pupil-work-save';
import { isFromHomework } from '@/records/packs/pack-ids';
import { packFormat } from '@/records/packs/pack-record';
import { findPicture } from '@/shared/pictures/find-picture';
import { givenPictureFormat, type Photo } from '@/shared/pictures/photo-record';
import { hasPictures, pictureIdsIn } from '@/shared/pictures/picture-ids';
import { forEachImage } from '@/shared/pictures/travel';
import { transact } from '@/shared/storage/database';
import { pupilWork } from './pupil-work';

/** Stores these, and drops those of homework that this device no longer has, even as a pack. */
export function keepPictures(homework: ReceivedHomework[], pictures: Photo[]): Promise<void> {
  return transact(async ({ ids, some, put, remove }) => {
    const packs = await some(packFormat, (await ids(packFormat)).filter(isFromHomework));
    const used = new Set(pictureIdsIn([homework, pupilWork.latest().given, packs]));
    const held = await ids(givenPictureFormat);
    for (const id of held) if (!used.has(id)) await remove(givenPictureFormat, id);
    for (const one of pictures) if (!held.includes(one.id)) await put(givenPictureFormat, one);
  });
}

/** Fetches them all as the homework opens, so that it plays on offline. */
export function useGivenPictures(homework: ReceivedHomework): void {
  const { id, assignment, box } = homework;
  useQuery({
    queryKey: ['homework-pictures', id],
    queryFn: () =>
      forEachImage(assignment, async (image) =>
        keepPictures([homework], [await findPicture(image)]),
      ),
    enabled: box !== null && hasPictures(assignment),
    retry: 5,
  });
}
