import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { encodePhoto } from '@/records/classes/images';
import { showing, useCameraStream } from '@/shared/browser/camera-stream';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Message } from '@/shared/ui/layout';
import styles from './photo-picker.module.css';

interface CameraProps {
  /** How often its form has been sent before the photo was taken. */
  reminders: number;
  onPhoto: (photo: Promise<Blob>) => void;
  /** Also where there is no camera, as at a plain-http address. */
  onRefused: () => void;
}

const SELFIE = { facingMode: 'user', width: 1280 };

/** The camera is on for exactly as long as this is rendered. */
export function Camera({ reminders, onPhoto, onRefused }: CameraProps): ReactElement {
  const { t } = useLingui();
  const video = useRef<HTMLVideoElement>(null);
  const [ready, setReady] = useState(false);
  const refused = useEffectEvent(onRefused);
  const { stream, trouble } = useCameraStream(SELFIE);

  useEffect(() => showing(stream)(video.current), [stream]);
  useEffect(() => void (trouble && refused()), [trouble]);

  // Save and Send are at the other end of their forms.
  useEffect(() => {
    if (reminders > 0) video.current?.scrollIntoView({ block: 'center' });
  }, [reminders]);

  function snap(): void {
    if (!ready || !video.current) return;
    const { videoWidth: width, videoHeight: height } = video.current;
    const encoding = encodePhoto(video.current, { x: 0, y: 0, width, height }, width);
    onPhoto(encoding.then((bytes) => new Blob([bytes])));
  }

  return (
    <>
      <video
        ref={video}
        className={styles.viewfinder}
        autoPlay
        muted
        playsInline
        aria-hidden
        onPlaying={() => setReady(true)}
      />
      {reminders > 0 && (
        <Message tone="bad">{t`The photo has not been taken yet. Press Snap!, or close the camera.`}</Message>
      )}
      <div className={styles.shutter}>
        <Button
          // Remounting it moves the focus here from Save or Send.
          key={reminders}
          look="primary"
          accent="pink"
          icon="camera"
          ref={focusOnMount}
          aria-disabled={!ready}
          onClick={snap}
        >
          {t`Snap!`}
        </Button>
      </div>
    </>
  );
}
