import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { AWAKE_STAGES } from '@/engine/wake-up/lesson-view';
import { Avatar } from '@/shared/avatars/avatar';
import { useOwnAvatar } from '@/shared/avatars/own-avatar';
import { Icon } from '@/shared/ui/icon';
import { SLEEPINESS_NAMES } from '../classroom/seat-names';
import styles from './sleepiness-chart.module.css';

/** The rules in a picture, for a child who does not read them. */
export function SleepinessChart(): ReactElement {
  const { t } = useLingui();
  const code = useOwnAvatar();
  return (
    <ol className={styles.chart}>
      {SLEEPINESS_NAMES.map((line) => t(line)).map((name, look) => (
        <li key={name} data-accent={look < AWAKE_STAGES ? 'green' : 'red'}>
          <div>
            <Avatar code={code} look={look} />
          </div>
          <p>
            <Icon name={look < AWAKE_STAGES ? 'check' : 'close'} />
            {name}
          </p>
        </li>
      ))}
    </ol>
  );
}
