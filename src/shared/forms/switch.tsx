import { useId, type ReactElement } from 'react';
import styles from './switch.module.css';

interface SwitchProps {
  label: string;
  detail?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, detail, on, onChange }: SwitchProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.switch} data-accent="pink">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={on}
        aria-describedby={detail && `${id}-detail`}
        onChange={({ target }) => onChange(target.checked)}
      />
      {detail && <p id={`${id}-detail`}>{detail}</p>}
    </div>
  );
}
