import { queryOptions, useQuery } from '@tanstack/react-query';
import { config } from '@/shared/browser/config';
import { queryClient } from '@/shared/browser/query-client';
import { addressOf } from '@/shared/pictures/photo-address';
import { readOr } from '@/shared/storage/database';
import { photoFormat, type Photo } from './class-record';
import { demoPhotoPath } from './demo-class';

const PHOTO = 'photo';

let next: { ids: string[]; photos: Promise<Photo[]> } | null = null;

/** Photos requested in the same tick are read in one batch, so a gallery is not laid out again for each. */
export async function storedPhoto(photoId: string): Promise<Photo | undefined> {
  if (!next) {
    const ids: string[] = [];
    const photos = Promise.resolve().then(() => {
      next = null;
      return readOr([], (records) => records.some(photoFormat, ids));
    });
    next = { ids, photos };
  }
  next.ids.push(photoId);
  return (await next.photos).find(({ id }) => id === photoId);
}

/** A photo never changes under its id, so its address is good until the query is collected. */
const photoQuery = (photoId: string, unsaved?: Photo) =>
  queryOptions({
    queryKey: [PHOTO, photoId],
    queryFn: async () => {
      const path = demoPhotoPath(photoId);
      if (path) return config.base + path;
      const photo = unsaved ?? (await storedPhoto(photoId));
      return photo ? addressOf(photo) : null;
    },
  });

/** An address for an `img`: undefined while it loads, and null when there is no photo. */
export function usePhotoAddress(
  photoId: string | null,
  unsaved?: Photo,
): string | null | undefined {
  const { data } = useQuery({ ...photoQuery(photoId ?? '', unsaved), enabled: photoId !== null });
  return photoId === null ? null : data;
}

export function photoAddress(photoId: string, unsaved?: Photo): Promise<string | null> {
  return queryClient.fetchQuery(photoQuery(photoId, unsaved));
}
