import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import styles from './field.module.css';

interface Labelling {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
  detail?: string;
  error?: string | null;
}

interface Wiring {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

function Labelled({
  label,
  bare,
  detail,
  error,
  control,
}: Labelling & { control: (wiring: Wiring) => ReactNode }): ReactElement {
  const id = useId();
  const noteId = error || detail ? `${id}-note` : undefined;
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={bare ? 'visually-hidden' : undefined}>
        {label}
      </label>
      {control({ id, 'aria-invalid': Boolean(error), 'aria-describedby': noteId })}
      {error ? (
        <p id={noteId} role="alert">
          {error}
        </p>
      ) : (
        detail && <p id={noteId}>{detail}</p>
      )}
    </div>
  );
}

/** While it is empty it has the page's direction, and then that of what is typed. */
type TextProps<Tag extends 'input' | 'textarea'> = Labelling &
  Omit<ComponentProps<Tag>, 'onChange'> & { value: string; onChange?: (text: string) => void };

export function Field({
  label,
  bare,
  detail,
  error,
  onChange,
  ...rest
}: TextProps<'input'>): ReactElement {
  return (
    <Labelled
      {...{ label, bare, detail, error }}
      control={(wiring) => (
        <input
          autoComplete="off"
          dir={rest.value ? 'auto' : undefined}
          {...wiring}
          {...rest}
          onChange={({ target }) => onChange?.(target.value)}
        />
      )}
    />
  );
}

export function TextArea({
  label,
  bare,
  detail,
  error,
  onChange,
  ...rest
}: TextProps<'textarea'>): ReactElement {
  return (
    <Labelled
      {...{ label, bare, detail, error }}
      control={(wiring) => (
        <textarea
          rows={4}
          dir={rest.value ? 'auto' : undefined}
          {...wiring}
          {...rest}
          onChange={({ target }) => onChange?.(target.value)}
        />
      )}
    />
  );
}

interface SelectProps<T> extends Labelling {
  options: readonly T[];
  nameOf: (option: T) => string;
  value: T;
  onChange: (option: T) => void;
}

export function Select<T extends string>({
  options,
  nameOf,
  value,
  onChange,
  ...labelling
}: SelectProps<T>): ReactElement {
  return (
    <Labelled
      {...labelling}
      control={(wiring) => (
        <select
          {...wiring}
          value={value}
          onChange={({ target }) => onChange(options[target.selectedIndex] ?? value)}
        >
          {options.map((option) => (
            <option key={option} value={option}>
              {nameOf(option)}
            </option>
          ))}
        </select>
      )}
    />
  );
}
