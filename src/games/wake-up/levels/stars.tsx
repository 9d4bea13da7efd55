import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Icon } from '@/shared/ui/icon';
import styles from './stars.module.css';

export function Stars({ earned, of }: { earned: number; of: number }): ReactElement {
  const { t } = useLingui();
  return (
    <span
      className={styles.stars}
      role="img"
      aria-label={t`${earned} of ${plural({ stars: of }, { one: '# star', other: '# stars' })}`}
    >
      {Array.from({ length: of }, (_, index) => (
        <Icon key={index} name="star" filled={index < earned} />
      ))}
    </span>
  );
}
