import { useRef, useState } from 'react';
import type { Photo } from '@/records/classes/class-record';
import { cropPhoto, shrinkPhoto, type Crop } from '@/records/classes/images';
import { photoAddress } from '@/records/classes/photos';
import { newId } from '@/shared/browser/chance';

/** A person's photo while it is being edited. */
interface PhotoDraft {
  photoId: string | null;
  unsaved?: Photo;
  crop: Crop | null;
}

/** The square that a portrait shows of an uncropped photo. */
export const WHOLE: Crop = { zoom: 1, x: 0.5, y: 0.25 };
/** Larger than a stored photo, to leave room for zooming in. */
const SIDE_TO_CROP_FROM = 1600;

async function draftFrom(file: Blob): Promise<PhotoDraft> {
  const unsaved = { id: newId(), bytes: await shrinkPhoto(file, SIDE_TO_CROP_FROM) };
  return { photoId: unsaved.id, unsaved, crop: WHOLE };
}

/** The id for the person to hold, and the photo to store if it is a new one. */
interface ChosenPhoto {
  photoId: string | null;
  photos: Photo[];
}

async function finish({ photoId, unsaved, crop }: PhotoDraft): Promise<ChosenPhoto> {
  const address = photoId && crop && (await photoAddress(photoId, unsaved));
  if (!address || !crop) return { photoId, photos: [] };
  const photo = { id: newId(), bytes: await cropPhoto(address, crop) };
  return { photoId: photo.id, photos: [photo] };
}

type CameraState = 'off' | 'on' | 'refused';

export interface PhotoChoice {
  draft: PhotoDraft;
  camera: CameraState;
  /** How often the form has been sent since the camera was turned on. */
  reminders: number;
  isLoading: boolean;
  /** Why the last file could not be used. */
  error: Error | null;
  change: (draft: PhotoDraft) => void;
  take: (file: Blob | Promise<Blob>) => void;
  setCamera: (camera: CameraState) => void;
  /**
   * The photo to save, once any file has loaded. Null if that fails, or if the camera is still
   * waiting to be snapped: the picker then says so, and the form must not be saved.
   */
  settle: () => Promise<ChosenPhoto | null>;
}

/** The state of a `PhotoPicker`, which its form holds so that it never saves half of a choice. */
export function usePhotoChoice(photoId: string | null): PhotoChoice {
  const [draft, setDraft] = useState<PhotoDraft>({ photoId, crop: null });
  const [camera, setCameraState] = useState<CameraState>('off');
  const [reminders, setReminders] = useState(0);
  const [isLoading, setLoading] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  // The latest choice wins, however long an earlier file takes.
  const latest = useRef<PhotoDraft | Promise<PhotoDraft | null>>(draft);

  function setCamera(next: CameraState): void {
    setCameraState(next);
    setReminders(0);
  }

  function change(next: PhotoDraft, failure: Error | null = null): void {
    latest.current = next;
    setDraft(next);
    setLoading(false);
    setError(failure);
  }

  function take(file: Blob | Promise<Blob>): void {
    const loading: Promise<PhotoDraft | null> = Promise.resolve(file)
      .then(draftFrom)
      .then(
        (loaded) => {
          if (latest.current === loading) change(loaded);
          return loaded;
        },
        (failure: Error) => {
          if (latest.current === loading) change(draft, failure);
          return null;
        },
      );
    latest.current = loading;
    setCamera('off');
    setLoading(true);
    setError(null);
  }

  async function settle(): Promise<ChosenPhoto | null> {
    if (camera === 'on') setReminders(reminders + 1);
    const chosen = camera === 'on' ? null : await latest.current;
    return chosen && finish(chosen);
  }

  return { draft, camera, reminders, isLoading, error, change, take, setCamera, settle };
}
