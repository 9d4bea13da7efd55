import { useId, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './link-rows.module.css';

interface LinkRow {
  to: string;
  title: string;
  detail: string;
  /** At the far end. */
  status?: string;
  isUrgent?: boolean;
}

/** A dense list of links. Each is named by its title alone, and its whole row takes the press. */
export function LinkRows({ rows }: { rows: LinkRow[] }): ReactNode {
  const lines = rows.map((row) => <Line key={row.to} {...row} />);
  return rows.length > 0 && <ul className={styles.rows}>{lines}</ul>;
}

function Line({ to, title, detail, status, isUrgent }: LinkRow): ReactElement {
  const id = useId();
  return (
    <li>
      <Link href={to} aria-labelledby={id} aria-describedby={`${id}-detail ${id}-status`}>
        <bdi id={id}>{title}</bdi>
        <small id={`${id}-detail`}>{detail}</small>
        <span id={`${id}-status`} data-urgent={isUrgent}>
          {status}
        </span>
      </Link>
    </li>
  );
}
