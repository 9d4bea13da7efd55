import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { showing } from '@/shared/browser/camera-stream';
import { Select } from '@/shared/forms/field';
import { Button } from '@/shared/ui/button';
import { Aside, Message, Row } from '@/shared/ui/layout';
import styles from './camera-view.module.css';
import { watchCards, type Scanned } from './scan';
import type { Camera } from './use-camera';

export const WHY_NO_CAMERA = {
  insecure: msg`Browsers allow no camera at a plain http address. Open the game over https, or on localhost.`,
  none: msg`No camera was found. Plug one in.`,
  refused: msg`The camera was refused. Allow it in this site’s settings, beside the address.`,
  busy: msg`The camera would not start. Close any other program that is using it.`,
  unplugged: msg`The camera has been unplugged or switched off.`,
  unreadable: msg`The card reader could not start. Reload the page.`,
};

interface CameraViewProps {
  camera: Camera;
  /** The numbers of the cards to mark. */
  cards: number[];
}

/** For choosing and aiming the camera. It says why if there is none. */
export function CameraView({ camera, cards }: CameraViewProps): ReactElement {
  const { t } = useLingui();
  const { stream, trouble, cameras, deviceId, choose, retry } = camera;
  if (trouble)
    return (
      <Message tone="bad">
        <Row>
          {t(WHY_NO_CAMERA[trouble])}
          {trouble !== 'insecure' && <Button onClick={retry}>{t`Try again`}</Button>}
        </Row>
      </Message>
    );
  const ids = cameras.map((one) => one.deviceId);
  return (
    <div className={styles.view}>
      {stream ? (
        <Picture key={stream.id} stream={stream} cards={cards} />
      ) : (
        <p role="status">{t`Waiting for the camera…`}</p>
      )}
      {ids.length > 1 && (
        <Select
          label={t`Camera`}
          options={ids}
          nameOf={(id) => cameras[ids.indexOf(id)]?.label || String(ids.indexOf(id) + 1)}
          value={deviceId}
          onChange={choose}
        />
      )}
    </div>
  );
}

/** Each card that is found is covered over, so that the picture gives no answer away. */
function Picture({ stream, cards }: { stream: MediaStream; cards: number[] }): ReactElement {
  const { t } = useLingui();
  const [frame, setFrame] = useState<Scanned | null>();
  useEffect(() => watchCards(stream, setFrame), [stream]);
  const found = frame?.sightings.filter(({ card }) => cards.includes(card)) ?? [];
  const count = found.length;

  if (frame === null) return <Message tone="bad">{t(WHY_NO_CAMERA.unreadable)}</Message>;
  return (
    <>
      <div className={styles.picture} data-accent="green" aria-hidden>
        <video ref={showing(stream)} autoPlay muted playsInline />
        {frame && (
          <svg viewBox={`0 0 ${frame.width} ${frame.height}`}>
            {found.map(({ corners }, at) => (
              <polygon key={at} points={corners.map(({ x, y }) => `${x},${y}`).join(' ')} />
            ))}
          </svg>
        )}
      </div>
      <Aside>
        {t`${plural(count, { one: '# card in view.', other: '# cards in view.' })} No picture is stored or sent.`}
      </Aside>
    </>
  );
}
