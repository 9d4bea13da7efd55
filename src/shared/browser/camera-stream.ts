import { useEffect, useState } from 'react';

export type CameraTrouble = 'insecure' | 'none' | 'refused' | 'busy' | 'unplugged';

/** Both are null while the browser is asking, and while no camera is wanted. */
export interface CameraStream {
  stream: MediaStream | null;
  trouble: CameraTrouble | null;
}

const WAITING: CameraStream = { stream: null, trouble: null };

const TROUBLES: Partial<Record<string, CameraTrouble>> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotFoundError: 'none',
};

async function open(video: MediaTrackConstraints): Promise<CameraStream> {
  const { mediaDevices } = navigator as Partial<Navigator>;
  if (!mediaDevices) return { stream: null, trouble: isSecureContext ? 'none' : 'insecure' };
  try {
    return { stream: await mediaDevices.getUserMedia({ video }), trouble: null };
  } catch (error) {
    const { name } = error as DOMException;
    // The camera that was asked for by name has gone, so any other will do.
    if (video.deviceId && name !== 'NotAllowedError')
      return open({ ...video, deviceId: undefined });
    return { stream: null, trouble: TROUBLES[name] ?? 'busy' };
  }
}

/** The camera is on for exactly as long as it is wanted. Each new `wanted` opens it afresh. */
export function useCameraStream(wanted: MediaTrackConstraints | null): CameraStream {
  const [camera, setCamera] = useState(WAITING);

  useEffect(() => {
    if (!wanted) return;
    let isWanted = true;
    const opening = open(wanted);
    void opening.then((opened) => {
      if (!isWanted) return;
      setCamera(opened);
      for (const track of opened.stream?.getTracks() ?? [])
        track.onended = () => setCamera({ stream: null, trouble: 'unplugged' });
    });
    return () => {
      isWanted = false;
      setCamera(WAITING);
      void opening.then(({ stream }) => stream?.getTracks().forEach((track) => track.stop()));
    };
  }, [wanted]);

  return camera;
}

/** A `ref` for a video that shows the stream. */
export function showing(stream: MediaStream | null): (video: HTMLVideoElement | null) => void {
  return (video) => {
    if (video && stream && video.srcObject !== stream) video.srcObject = stream;
  };
}
