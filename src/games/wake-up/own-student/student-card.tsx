import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { Avatar } from '@/shared/avatars/avatar';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import { StarCount } from './star-count';
import styles from './student-card.module.css';

export function StudentCard(): ReactElement {
  const { t } = useLingui();
  return (
    <div className={styles.card} data-accent="pink">
      <div className={styles.student}>
        <Avatar code={useOwnAvatar()} />
      </div>
      <div>
        <Link href="/wake-up/you">{t`Your student`}</Link>
        <StarCount />
      </div>
    </div>
  );
}
