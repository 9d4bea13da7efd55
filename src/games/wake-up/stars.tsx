import type { ReactElement } from 'react';
import { useCoreMessages } from '../i18n/core-messages';
import { Icon } from './icon';
import styles from './stars.module.css';

export function Stars({ earned, of }: { earned: number; of: number }): ReactElement {
  const t = useCoreMessages();
  return (
    <span className={styles.stars} role="img" aria-label={t.common.stars(earned, of)}>
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name="star" filled={index < earned} />
      ))}
    </span>
  );
}
