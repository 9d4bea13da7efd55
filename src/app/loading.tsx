import type { ReactElement } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import styles from './app.module.css';

export function Loading(): ReactElement {
  return (
    <p className={styles.loading} role="status">
      {useCoreMessages().common.loading}
    </p>
  );
}
