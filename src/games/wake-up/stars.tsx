import type { ReactElement } from 'react';
import { useMessages } from '../../shared/i18n/translation';
import { Icon } from '../../shared/ui/icon';
import styles from './stars.module.css';

export function Stars({ earned, of }: { earned: number; of: number }): ReactElement {
  const t = useMessages();
  return (
    <span className={styles.stars} role="img" aria-label={t.common.stars(earned, of)}>
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name="star" filled={index < earned} />
      ))}
    </span>
  );
}
