import type { ReactElement } from 'react';
import styles from './grid.module.css';
import { GRADES, type Grade } from './marks';
import { useMessages } from './messages';

/** They differ in shape, for paper and for those who do not see the colours. */
export const SIGNS: Record<Grade, string> = { first: '✓', later: '○', 'not-yet': '✕' };

export function Legend(): ReactElement {
  const t = useMessages().reports;
  return (
    <ul className={styles.legend}>
      {GRADES.map((grade) => (
        <li key={grade}>
          <span data-grade={grade} aria-hidden>
            {SIGNS[grade]}
          </span>
          {t.grades[grade]}
        </li>
      ))}
    </ul>
  );
}
