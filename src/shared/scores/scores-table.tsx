import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { useFormats } from '@/shared/i18n/formats';
import styles from './scores-table.module.css';

export interface ScoreRow {
  id: string;
  name: string;
  score: string;
  at: number;
}

interface ScoresTableProps {
  caption: string;
  rows: ScoreRow[];
  /** A control at the end of each row. */
  action?: (row: ScoreRow) => ReactNode;
}

export function ScoresTable({ caption, rows, action }: ScoresTableProps): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  if (rows.length === 0)
    return <p className={styles.empty}>{t`No scores here yet. Be the first!`}</p>;
  return (
    <table className={styles.table}>
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          <th scope="col" aria-label={t`Rank`}>
            #
          </th>
          <th scope="col">{t`Name`}</th>
          <th scope="col">{t`Score`}</th>
          <th scope="col">{t`Date`}</th>
          {action && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={row.id} data-testid="leader" data-accent={['yellow', 'cyan', 'orange'][index]}>
            <td className={styles.rank}>{index + 1}</td>
            <td className={styles.name}>
              <bdi>{row.name}</bdi>
            </td>
            <td className={styles.score}>
              <bdi>{row.score}</bdi>
            </td>
            <td className={styles.date}>{formatDate(row.at)}</td>
            {action && <td>{action(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
