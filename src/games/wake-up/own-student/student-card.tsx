import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { StarCount } from '@/records/stars/star-count';
import { Avatar } from '@/shared/avatars/avatar';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import styles from './student-card.module.css';

export function StudentCard(): ReactElement {
  const { t } = useLingui();
  return (
    <div className={styles.card} data-accent="pink">
      <div className={styles.student}>
        <Avatar code={useOwnAvatar()} />
      </div>
      <div>
        <Link href="/me/looks">{t`Your student`}</Link>
        <StarCount />
      </div>
    </div>
  );
}
