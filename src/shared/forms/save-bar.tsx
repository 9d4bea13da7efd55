import type { ReactElement, ReactNode } from 'react';
import styles from './save-bar.module.css';

/** Keeps Save within reach, however long the preview above it. */
export function SaveBar({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.bar}>{children}</div>;
}
