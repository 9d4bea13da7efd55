import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { OwnDirection } from '@/shared/i18n/own-direction';
import type { Accent } from './accent';
import { Icon, type IconName } from './icon';
import styles from './layout.module.css';

interface PanelProps extends ComponentProps<'section'> {
  heading?: string;
  accent?: Accent;
  centred?: boolean;
}

/** A neon frame round a stack of things. */
export function Panel({
  heading,
  accent = 'violet',
  centred,
  className = '',
  children,
  ...rest
}: PanelProps): ReactElement {
  return (
    <section
      className={`${centred ? styles.centred : styles.panel} ${className}`}
      data-accent={accent}
      {...rest}
    >
      {heading && (
        <h2>
          <OwnDirection>{heading}</OwnDirection>
        </h2>
      )}
      {children}
    </section>
  );
}

export function Stack({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.stack}>{children}</div>;
}

/** Controls side by side, wrapping when they must. */
export function Row({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}

/** Equal columns that become one on a narrow screen. */
export function Columns({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.columns}>{children}</div>;
}

/** Puts one thing in the middle of whatever room is left. */
export function Middle({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.middle}>{children}</div>;
}

/** A quiet remark beside the main text. */
export function Aside({ icon, children }: { icon?: IconName; children: ReactNode }): ReactElement {
  return (
    <p className={styles.aside}>
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </p>
  );
}

export function Bullets({ items }: { items: readonly string[] }): ReactElement {
  return (
    <ul className={styles.bullets}>
      {items.map((item, index) => (
        <li key={index}>{item}</li>
      ))}
    </ul>
  );
}

/** A list whose items each have some text and, at the far end, a control. */
export function Lines({ children }: { children: ReactNode }): ReactElement {
  return <ul className={styles.lines}>{children}</ul>;
}

const TONES = {
  good: { accent: 'green', icon: 'check', role: 'status' },
  warning: { accent: 'orange', icon: 'warning', role: 'status' },
  bad: { accent: 'red', icon: 'warning', role: 'alert' },
} as const;

/** News of something that has just worked or failed. A screen reader reads it as it appears. */
export function Message({
  tone,
  children,
}: {
  tone: keyof typeof TONES;
  children: ReactNode;
}): ReactElement {
  const { accent, icon, role } = TONES[tone];
  return (
    <div className={styles.message} data-accent={accent} role={role}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

/** Speaks each change of its text to a screen reader, and shows nothing. */
export function Announcer({ children }: { children: string }): ReactElement {
  return (
    <p className="visually-hidden" role="status" aria-live="polite">
      {children}
    </p>
  );
}
