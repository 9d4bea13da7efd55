import type { ReactElement, ReactNode } from 'react';
import { useMessages } from './messages';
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
  const t = useMessages();
  if (rows.length === 0) return <p className={styles.empty}>{t.boards.empty}</p>;
  return (
    <table className={styles.table}>
      <caption className="visually-hidden">{caption}</caption>
      <thead>
        <tr>
          <th scope="col" aria-label={t.scores.rank}>
            #
          </th>
          <th scope="col">{t.scores.name}</th>
          <th scope="col">{t.common.score}</th>
          <th scope="col">{t.scores.date}</th>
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
            <td className={styles.score}>{row.score}</td>
            <td className={styles.date}>{t.common.date(row.at)}</td>
            {action && <td>{action(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
