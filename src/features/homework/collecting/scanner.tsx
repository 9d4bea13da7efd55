import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { Aside, Message } from '@/shared/ui/layout';
import styles from '../homework.module.css';

/** The camera is on for as long as this is rendered, so that a queue of pupils can file past. */
export function Scanner({ onScan }: { onScan: (text: string) => void }): ReactElement {
  const { t } = useLingui();
  const video = useRef<HTMLVideoElement>(null);
  const [refused, setRefused] = useState(false);
  const scanned = useEffectEvent(onScan);

  useEffect(() => {
    let last = '';
    const starting = import('qr-scanner').then(({ default: QrScanner }) => {
      if (!video.current) return null;
      const hear = ({ data }: { data: string }): void => {
        if (data !== last) scanned((last = data));
      };
      // The whole picture at full size, as a result's code is a dense one.
      return new QrScanner(video.current, hear, { calculateScanRegion: () => ({}) });
    });
    starting.then((scanner) => scanner?.start()).catch(() => setRefused(true));
    return () => void starting.then((scanner) => scanner?.destroy()).catch(() => undefined);
  }, []);

  return refused ? (
    <Message tone="bad">{t`No camera could be opened. It needs your permission and an https address. Paste the links instead.`}</Message>
  ) : (
    <>
      <video ref={video} className={styles.viewfinder} muted aria-hidden />
      <Aside>{t`Hold each pupil’s QR code up to the camera in turn.`}</Aside>
    </>
  );
}
