import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import styles from './grid.module.css';
import { GRADES } from './marks';
import { GRADE_NAMES, SIGNS } from './wording';

export function Legend(): ReactElement {
  const { t } = useLingui();
  return (
    <ul className={styles.legend}>
      {GRADES.map((grade) => (
        <li key={grade}>
          <span data-grade={grade} aria-hidden>
            {SIGNS[grade]}
          </span>
          {t(GRADE_NAMES[grade])}
        </li>
      ))}
    </ul>
  );
}
