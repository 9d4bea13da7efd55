import type { ReactElement, ReactNode } from 'react';
import styles from './gallery.module.css';

export function Gallery({ children }: { children: ReactNode }): ReactElement {
  return <ul className={styles.gallery}>{children}</ul>;
}

export function PersonCard({ children }: { children: ReactNode }): ReactElement {
  return (
    <li className={styles.card} data-testid="person">
      {children}
    </li>
  );
}
