import { useMemo, type ReactElement, type Ref } from 'react';
import { encode } from 'uqr';
import styles from './qr-code.module.css';

/** A denser code is hard for a cheap phone to read off a screen. */
export const MAX_QR_LENGTH = 1500;

interface QrCodeProps {
  text: string;
  label: string;
  ref?: Ref<SVGSVGElement>;
}

/** Black on white in every theme, as scanners need. */
export function QrCode({ text, label, ref }: QrCodeProps): ReactElement {
  const { data, size } = useMemo(() => encode(text, { border: 3 }), [text]);
  const path = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg
      ref={ref}
      className={styles.code}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
    >
      <path d={path} />
    </svg>
  );
}
