import type { ReactElement } from 'react';
import { Icon } from '@/shared/ui/icon';
import own from './checkboxes.module.css';
import styles from './choices.module.css';

interface CheckboxesProps<T> {
  label: string;
  isLabelHidden?: boolean;
  options: readonly T[];
  nameOf: (option: T) => string;
  chosen: readonly T[];
  isDisabled?: (option: T) => boolean;
  onChange: (chosen: T[]) => void;
}

/** Like `Choices`, but any number can be lit. */
export function Checkboxes<T extends string>({
  label,
  isLabelHidden,
  options,
  nameOf,
  chosen,
  isDisabled,
  onChange,
}: CheckboxesProps<T>): ReactElement {
  return (
    <fieldset className={styles.choices}>
      <legend className={isLabelHidden ? 'visually-hidden' : undefined}>{label}</legend>
      {options.map((option) => {
        const on = chosen.includes(option);
        return (
          <label
            key={option}
            className={`${styles.choice} ${own.box}`}
            data-chosen={on}
            data-accent="pink"
          >
            <input
              type="checkbox"
              checked={on}
              disabled={!on && isDisabled?.(option)}
              onChange={() =>
                onChange(on ? chosen.filter((one) => one !== option) : [...chosen, option])
              }
            />
            <span>
              <Icon name={on ? 'check' : 'plus'} />
              {nameOf(option)}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
