import type { ReactElement } from 'react';
import styles from './desk-grid.module.css';

/** Sets out desks in rows, as large as they will go. */
export function DeskGrid({
  dark,
  children,
}: {
  dark?: boolean;
  children: ReactElement[];
}): ReactElement {
  const count = children.length;
  return (
    <div className={styles.floor} dir="ltr" data-dark={dark} data-own-sound>
      <div className={styles.desks} data-count={count} style={{ '--count': count }}>
        {children}
      </div>
    </div>
  );
}
