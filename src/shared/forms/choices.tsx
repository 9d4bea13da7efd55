import { useId, type ReactElement, type ReactNode } from 'react';
import styles from './choices.module.css';

interface ChoicesProps<T> {
  label: ReactNode;
  options: readonly T[];
  nameOf: (option: T) => string;
  /** For names that are each in a language of their own. */
  languageOf?: (option: T) => string;
  value: T | null;
  onChange: (option: T) => void;
}

/** Radio buttons drawn as a row of signs, the chosen one lit. */
export function Choices<T extends string | number>({
  label,
  options,
  nameOf,
  languageOf,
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
          lang={languageOf?.(option)}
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
