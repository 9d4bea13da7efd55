import { useLingui } from '@lingui/react/macro';
import { defaultRangeExtractor, useVirtualizer, type Range } from '@tanstack/react-virtual';
import {
  useCallback,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type ClipboardEvent,
  type KeyboardEvent,
  type ReactElement,
  type Ref,
} from 'react';
import type { Languages } from '@/records/packs/any-language';
import type { PackTable, Role } from '@/records/packs/table/pack-table';
import { reviewOf } from '@/records/packs/table/review';
import { GridHead } from './grid-head';
import { GridRow } from './grid-row';
import styles from './pack-grid.module.css';
import { addRow, bringBack, removeRow, type Edit } from './table-edits';

const ROW_HEIGHT = 45;
/** Enough that a week's list is all there, for the browser's search and a screen reader's. */
const SPARE_ROWS = 20;
/** The least width of a column in rem, which is also its share of any more. Two alone may be narrower. */
const WIDTHS: Partial<Record<Role, number>> = {
  word: 7.5,
  note: 7.5,
  hint: 11.5,
  otherHint: 11.5,
  sentence: 13,
};

export interface GridHandle {
  focusRow: (row: number) => void;
  focusColumn: (column: number) => void;
  /** The row that last had the focus. */
  row: number;
}

interface PackGridProps extends Languages {
  ref: Ref<GridHandle>;
  label: string;
  table: PackTable;
  /** With news, the edit can be undone. */
  onEdit: (edit: Edit, news?: string) => void;
  onPasteList: (text: string) => void;
  onLeave: () => void;
}

/** Draws only the rows in sight, and the one that has the focus. */
export function PackGrid(props: PackGridProps): ReactElement {
  const { ref, label, table, onEdit, onPasteList, onLeave, language, hintLanguage } = props;
  const { t } = useLingui();
  const id = useId();
  const { columns, rows } = table;
  const { marks } = reviewOf(table);
  const scroller = useRef<HTMLDivElement>(null);
  const [active, setActive] = useState(-1);
  const [wanted, setWanted] = useState<{ row: number; column: number }>();
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: SPARE_ROWS,
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), active])]
          .filter((at) => at >= 0 && at < range.count)
          .sort((a, b) => a - b),
      [active],
    ),
  });

  const focusRow = useCallback((row: number, column = 0) => {
    setActive(row);
    setWanted({ row, column });
  }, []);
  useImperativeHandle(
    ref,
    () => ({
      focusRow,
      focusColumn: (at) => scroller.current?.querySelectorAll('select')[at]?.focus(),
      row: active,
    }),
    [focusRow, active],
  );
  const drawn = list.getVirtualItems();
  // A new row may take more than one render to be drawn.
  useLayoutEffect(() => {
    const row = wanted && scroller.current?.querySelector(`[data-index="${wanted.row}"]`);
    if (!row) return;
    // Rows that were never drawn have only estimated heights, which the list corrects as it scrolls.
    if (Math.abs(wanted.row - (list.range?.startIndex ?? 0)) > SPARE_ROWS)
      list.scrollToIndex(wanted.row, { align: 'center' });
    const cell = row.querySelector<HTMLElement>(`[data-column="${wanted.column}"]`);
    (cell ?? row.querySelector<HTMLElement>('[data-column]'))?.focus();
    setWanted(undefined);
  }, [wanted, list, drawn]);

  // Rows are drawn again only when they change, so what they call must stay the same.
  const latest = useRef({ onEdit, onLeave, count: rows.length });
  useLayoutEffect(() => void (latest.current = { onEdit, onLeave, count: rows.length }));
  const edit = useCallback((change: Edit) => latest.current.onEdit(change), []);
  const onBringBack = useCallback(
    (at: number) => {
      edit(bringBack(at));
      focusRow(at);
    },
    [edit, focusRow],
  );
  const onRemove = useCallback(
    (at: number) => {
      const { count } = latest.current;
      latest.current.onEdit(removeRow(at), t`Row ${{ number: at + 1 }} was removed.`);
      if (count === 1) latest.current.onLeave();
      else if (at === count - 1)
        scroller.current
          ?.querySelector<HTMLElement>(`[data-index="${at - 1}"] button:last-child`)
          ?.focus();
    },
    [t],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target, shiftKey, nativeEvent } = event;
    if (nativeEvent.isComposing || !(target instanceof HTMLElement)) return;
    if (key === 'Escape') return onLeave();
    const area = target instanceof HTMLTextAreaElement ? target : null;
    if (!target.dataset.column) return;
    // In a cell of several lines, the arrows first move the caret.
    const isAt = (edge: number): boolean =>
      !shiftKey && (!area || area.scrollHeight <= ROW_HEIGHT || area.selectionStart === edge);
    const isEnter = key === 'Enter' && area !== null;
    const isUp = (isEnter && shiftKey) || (key === 'ArrowUp' && isAt(0));
    if (!isUp && !isEnter && !(key === 'ArrowDown' && isAt(area?.value.length ?? 0))) return;
    event.preventDefault();
    const next = active + (isUp ? -1 : 1);
    if (next === rows.length && isEnter) {
      edit(addRow);
      focusRow(next);
    } else if (rows[next]) focusRow(next, Number(target.dataset.column));
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData('text/plain');
    const isEmptyCell = event.target instanceof HTMLTextAreaElement && !event.target.value;
    if (!isEmptyCell || !/\t|\n.*\n|\S\r?\n\S/.test(text.trim())) return;
    event.preventDefault();
    onPasteList(text);
  }

  const widths = columns.map(({ role }) => WIDTHS[role] ?? 10);
  const style = {
    '--columns': widths.map((width) => `minmax(0, ${width}fr)`).join(' '),
    '--least': `${columns.length > 2 ? widths.reduce((sum, width) => sum + width) : 0}rem`,
    '--digits': String(rows.length).length,
  };
  return (
    <div
      ref={scroller}
      className={styles.scroller}
      role="presentation"
      onKeyDown={onKeyDown}
      onPaste={onPaste}
    >
      <p id={id} hidden>{t`Enter and the arrows go up and down. Escape leaves the table.`}</p>
      <div
        role="table"
        aria-label={label}
        aria-describedby={id}
        aria-rowcount={rows.length + 1}
        className={styles.table}
        style={style}
      >
        <GridHead {...{ table, onEdit, onLeave }} />
        <div role="rowgroup" className={styles.rows} style={{ height: list.getTotalSize() }}>
          {drawn.map(({ index, start }) => {
            const [row, mark] = [rows[index], marks.get(index)];
            return (
              row && (
                <div
                  key={index}
                  ref={list.measureElement}
                  role="row"
                  aria-rowindex={index + 2}
                  data-index={index}
                  data-mark={mark && !row.leftOut && ('doubt' in mark ? 'doubt' : 'problem')}
                  className={styles.row}
                  style={{ top: start }}
                  onFocus={() => setActive(index)}
                >
                  <GridRow
                    {...{ id, row, columns, language, hintLanguage, onBringBack, onRemove }}
                    {...mark}
                    at={index}
                    onEdit={edit}
                  />
                </div>
              )
            );
          })}
        </div>
      </div>
    </div>
  );
}
