import type { ComponentProps, KeyboardEvent, ReactElement } from 'react';
import { logicalKey } from '@/shared/i18n/direction';
import styles from './grid-frame.module.css';

const STOP = 'a, [tabindex]';
const DOWN: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
};
const ALONG: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

function stepped<T>(items: T[], from: T, by: number): T | undefined {
  return items[Math.max(0, Math.min(items.length - 1, items.indexOf(from) + by))];
}

/** Along a row it stops at every link, as a shared column's heading has several. */
function moveInGrid(event: KeyboardEvent<HTMLElement>): void {
  const from = event.target as HTMLElement;
  const [down, along] = [DOWN[event.key], ALONG[logicalKey(event)]];
  const cell = from.closest('[role=row] > *');
  const row = cell?.parentElement;
  if (!row || event.altKey || !(down ?? along)) return;
  event.preventDefault();
  if (along) return stepped([...row.querySelectorAll<HTMLElement>(STOP)], from, along)?.focus();
  const rows = [...event.currentTarget.children].filter((one) => one.querySelector(STOP));
  const to = stepped(rows, row, down ?? 0)?.children[[...row.children].indexOf(cell)];
  (to?.querySelector<HTMLElement>(STOP) ?? (to as HTMLElement | undefined))?.focus();
}

interface GridFrameProps extends ComponentProps<'div'> {
  /** Besides that of the names. The caller's class gives their width, as `--column`. */
  columns: number;
}

/** A row of headings and a column of names that stay in sight, round cells that the arrow keys reach. */
export function GridFrame({
  columns,
  className,
  onKeyDown,
  ...rest
}: GridFrameProps): ReactElement {
  return (
    <div
      role="grid"
      tabIndex={-1}
      aria-readonly
      className={`${styles.frame} ${className}`}
      style={{ '--columns': columns }}
      onKeyDown={(event) => {
        moveInGrid(event);
        onKeyDown?.(event);
      }}
      {...rest}
    />
  );
}
