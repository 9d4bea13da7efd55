import type { ReactElement } from 'react';
import { AWAKE_LOOKS } from '../../engine/wake-up/lesson-view';
import { Icon } from '../../shared/ui/icon';
import { StudentArt } from './art/student-art';
import styles from './looks-chart.module.css';
import { useMessages } from './messages';

/** The rules in a picture, for a child who does not read them. */
export function LooksChart(): ReactElement {
  const t = useMessages().wakeUp;
  return (
    <ol className={styles.chart}>
      {t.looks.map((name, look) => (
        <li key={name} data-accent={look < AWAKE_LOOKS ? 'green' : 'red'}>
          <div>
            <StudentArt who={0} look={look} />
          </div>
          <p>
            <Icon name={look < AWAKE_LOOKS ? 'check' : 'close'} />
            {name}
          </p>
        </li>
      ))}
    </ol>
  );
}
