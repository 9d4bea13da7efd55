import { useRef, useState } from 'react';
import { draftFrom, type PhotoDraft } from './photo-draft';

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
  settle: () => Promise<PhotoDraft | null>;
}

/** The state of a `PhotoPicker`, which its form holds so that it never saves half of a choice. */
export function usePhotoChoice(photoId: string | null): PhotoChoice {
  const [draft, setDraft] = useState<PhotoDraft>({ photoId, crop: null });
  const [{ camera, reminders }, setCapture] = useState({
    camera: 'off' as CameraState,
    reminders: 0,
  });
  const setCamera = (next: CameraState): void => setCapture({ camera: next, reminders: 0 });
  const [isLoading, setLoading] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  // The latest choice wins, however long an earlier file takes.
  const latest = useRef<PhotoDraft | Promise<PhotoDraft | null>>(draft);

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

  async function settle(): Promise<PhotoDraft | null> {
    if (camera !== 'on') return latest.current;
    setCapture({ camera, reminders: reminders + 1 });
    return null;
  }

  return { draft, camera, reminders, isLoading, error, change, take, setCamera, settle };
}
