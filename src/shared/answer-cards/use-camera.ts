import { useEffect, useState } from 'react';
import { useCameraStream, type CameraStream } from '@/shared/browser/camera-stream';
import { savedStore } from '@/shared/storage/saved-store';
import { cameraFormat } from './camera-save';

const saved = savedStore(cameraFormat);

export interface Camera extends CameraStream {
  /** A browser lists them only once it has been allowed one. */
  cameras: MediaDeviceInfo[];
  /** The id of the one that is on. */
  deviceId: string;
  choose: (deviceId: string) => void;
  retry: () => void;
}

/** Cards carry further at 1080p, and a tablet's better camera is on its back. */
function chosenCamera(): MediaTrackConstraints {
  const { deviceId } = saved.latest();
  const which = deviceId ? { deviceId: { exact: deviceId } } : { facingMode: 'environment' };
  return { width: 1920, height: 1080, ...which };
}

/** The camera that reads the class's cards. */
export function useCamera(isOn = true): Camera {
  const [wanted, setWanted] = useState(chosenCamera);
  const [cameras, setCameras] = useState<MediaDeviceInfo[]>([]);
  const { stream, trouble } = useCameraStream(isOn ? wanted : null);
  const retry = (): void => setWanted(chosenCamera());

  useEffect(() => {
    if (!stream && trouble !== 'none' && trouble !== 'unplugged') return;
    const { mediaDevices } = navigator as Partial<Navigator>;
    const list = (): void =>
      void mediaDevices
        ?.enumerateDevices()
        .then((devices) => setCameras(devices.filter(({ kind }) => kind === 'videoinput')));
    // With no stream, a camera that is plugged in is tried at once.
    const onChange = stream ? list : () => setWanted(chosenCamera());
    if (stream) list();
    mediaDevices?.addEventListener('devicechange', onChange);
    return () => mediaDevices?.removeEventListener('devicechange', onChange);
  }, [stream, trouble]);

  function choose(deviceId: string): void {
    saved.update(() => ({ deviceId }));
    retry();
  }

  const deviceId = stream?.getVideoTracks()[0]?.getSettings().deviceId ?? '';
  return { stream, trouble, cameras, deviceId, choose, retry };
}
