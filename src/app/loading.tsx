import type { ReactElement } from 'react';
import { useMessages } from '../shared/i18n/translation';
import styles from './app.module.css';

export function Loading(): ReactElement {
  return (
    <p className={styles.loading} role="status">
      {useMessages().common.loading}
    </p>
  );
}
