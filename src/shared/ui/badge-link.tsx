import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './badge-link.module.css';

/** A second way into a game, on its cabinet. */
export function BadgeLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <Link href={to} className={styles.link} data-accent="green">
      {children}
    </Link>
  );
}
