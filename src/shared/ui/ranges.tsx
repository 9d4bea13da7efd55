import type { ReactElement } from 'react';
import styles from './ranges.module.css';

interface ProgressProps {
  label: string;
  /** From 0 to 1. */
  share: number;
}

export function Progress({ label, share }: ProgressProps): ReactElement {
  return <progress className={styles.progress} aria-label={label} value={share} />;
}

export function Slider({
  label,
  share,
  onChange,
}: ProgressProps & { onChange: (share: number) => void }): ReactElement {
  return (
    <label className={styles.slider}>
      {label}
      <input
        type="range"
        value={share * 100}
        step={2}
        onChange={({ target }) => onChange(target.valueAsNumber / 100)}
      />
    </label>
  );
}
