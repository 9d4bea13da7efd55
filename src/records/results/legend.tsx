import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { GRADE_NAMES } from './grade-names';
import styles from './grid.module.css';
import { GRADES, type Grade } from './marks';

/** They differ in shape, for paper and for those who do not see the colours. */
export const SIGNS: Record<Grade, string> = { first: '✓', later: '○', 'not-yet': '✕' };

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
