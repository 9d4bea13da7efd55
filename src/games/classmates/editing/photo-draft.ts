import type { Photo } from '@/records/classes/class-record';
import { cropPhoto, shrinkPhoto, type Crop } from '@/records/classes/images';
import { photoAddress } from '@/records/classes/photos';
import { newId } from '@/shared/browser/chance';

/** A person's photo while it is being edited. */
export interface PhotoDraft {
  photoId: string | null;
  unsaved?: Photo;
  crop: Crop | null;
}

/** The square that a portrait shows of an uncropped photo. */
export const WHOLE: Crop = { zoom: 1, x: 0.5, y: 0.25 };
/** Larger than a stored photo, to leave room for zooming in. */
const SIDE_TO_CROP_FROM = 1600;

export async function draftFrom(file: Blob): Promise<PhotoDraft> {
  const unsaved = { id: newId(), bytes: await shrinkPhoto(file, SIDE_TO_CROP_FROM) };
  return { photoId: unsaved.id, unsaved, crop: WHOLE };
}

/** The id for the person to hold, and the photo to store if it is a new one. */
export async function finishPhoto({
  photoId,
  unsaved,
  crop,
}: PhotoDraft): Promise<{ photoId: string | null; photos: Photo[] }> {
  const address = photoId && crop && (await photoAddress(photoId, unsaved));
  if (!address || !crop) return { photoId, photos: [] };
  const photo = { id: newId(), bytes: await cropPhoto(address, crop) };
  return { photoId: photo.id, photos: [photo] };
}
