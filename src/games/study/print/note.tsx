import type { ReactElement } from 'react';
import styles from './sheets.module.css';

/** Stands beside a word, and is small as it is not to be written or looked for. */
export function Note({ children }: { children: string | undefined }): ReactElement | null {
  return children ? (
    <>
      {' '}
      <small className={styles.note} dir="auto">
        {children}
      </small>
    </>
  ) : null;
}
