import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { signOf, STANDING_NAMES, type Cell } from './book';
import styles from './grid.module.css';

const score = { right: 8, asked: 10 };
const SAMPLES: Cell[] = [
  { standing: 'done', score },
  { standing: 'late', score },
  { standing: 'missing' },
  { standing: 'not-due' },
  { standing: 'not-set' },
];

export function Legend(): ReactElement {
  const { t } = useLingui();
  return (
    <ul className={styles.legend}>
      {SAMPLES.map((cell) => (
        <li key={cell.standing}>
          <span data-standing={cell.standing}>{signOf(cell)}</span>
          {t(STANDING_NAMES[cell.standing])}
        </li>
      ))}
    </ul>
  );
}
