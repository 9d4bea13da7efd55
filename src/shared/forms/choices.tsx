import { useId, type ReactElement } from 'react';
import styles from './choices.module.css';

interface ChoicesProps<T> {
  label: string;
  options: readonly T[];
  nameOf: (option: T) => string;
  value: T | null;
  onChange: (option: T) => void;
}

/** Radio buttons drawn as a row of signs, the chosen one lit. */
export function Choices<T extends string | number>({
  label,
  options,
  nameOf,
  value,
  onChange,
}: ChoicesProps<T>): ReactElement {
  const group = useId();
  return (
    <fieldset className={styles.choices}>
      <legend>{label}</legend>
      {options.map((option) => (
        <label
          key={option}
          className={styles.choice}
          data-chosen={option === value}
          data-accent="pink"
        >
          <input
            type="radio"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {nameOf(option)}
        </label>
      ))}
    </fieldset>
  );
}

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
