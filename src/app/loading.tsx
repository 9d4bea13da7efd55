import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import styles from './app.module.css';

export function Loading(): ReactElement {
  const { t } = useLingui();
  return (
    <p className={styles.loading} role="status">
      {t`Loading…`}
    </p>
  );
}
