import * as v from 'valibot';
import type { SaveFormat } from '@/shared/storage/save-format';

/** A picture as IndexedDB keeps it: bytes, which every browser stores, rather than a Blob. */
export interface Photo {
  id: string;
  /** A JPEG, or the samples of a recording. */
  bytes: ArrayBuffer;
}

/** The photos and recordings of her classes, and the pictures of her packs. */
export const photoFormat: SaveFormat<Photo> = {
  key: 'photos',
  migrations: [],
  schema: v.object({ id: v.string(), bytes: v.instance(ArrayBuffer) }),
};

/** The pictures of homework that a pupil was given. They are no part of a copy or a backup. */
export const givenPictureFormat: SaveFormat<Photo> = { ...photoFormat, key: 'given-pictures' };
