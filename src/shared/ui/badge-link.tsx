import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './badge-link.module.css';

/** A second link on a game's card on the home screen. */
export function BadgeLink({ to, children }: { to: string; children: ReactNode }): ReactElement {
  return (
    <Link href={to} className={styles.link} data-accent="green">
      {children}
    </Link>
  );
}
