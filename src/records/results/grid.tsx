import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type KeyboardEvent, type ReactElement } from 'react';
import { afterFrame } from '@/shared/browser/clock';
import { joinParts } from '@/shared/i18n/direction';
import { GridFrame } from './grid-frame';
import { GridRow } from './grid-row';
import styles from './grid.module.css';
import type { ReportLine } from './register';
import type { Report } from './report-record';
import { notesOn } from './wording';

interface GridProps {
  report: Report;
  entries: ReportLine[];
  way: string;
  hasClass: boolean;
  /** The word is null where the name was pressed. */
  onOpen: (entry: ReportLine, word: number | null) => void;
}

type Place = [row: number, column: number];

const CELLS_A_FRAME = 100;

function placeOf(target: EventTarget): Place | null {
  const cell = (target as Element).closest('[data-row] > *');
  const row = cell?.parentElement;
  return row ? [Number(row.dataset.row), [...row.children].indexOf(cell)] : null;
}

/**
 * The way that each batch of rows is drawn in, and how many batches are in the one wanted. One more
 * is in each frame, as drawing or even removing them all at once would hold up a press.
 */
function useBatches(total: number, way: string): { drawn: string[]; ready: number } {
  const [later, setLater] = useState<string[]>([]);
  const drawn = [way, ...later];
  const ready = [...drawn, null].findIndex((one) => one !== way);
  useEffect(() => {
    if (ready < total)
      afterFrame(() => setLater((now) => [...now.slice(0, ready - 1), way, ...now.slice(ready)]));
  }, [ready, total, way]);
  return { drawn, ready };
}

/** Pupils by words. It is one stop for Tab, and the arrow keys move inside it. */
export function Grid({ report, entries, way, hasClass, onOpen }: GridProps): ReactElement {
  const { t, i18n } = useLingui();
  const { words, ways, language } = report;
  const batch = Math.ceil(CELLS_A_FRAME / (words.length + 5));
  const { drawn, ready } = useBatches(Math.ceil(entries.length / batch), way);
  const shown = Math.min(ready * batch, entries.length);
  const [[stopRow, stopColumn], setStop] = useState<Place>([0, 0]);

  function open(target: EventTarget): void {
    const [row = -1, column = 0] = placeOf(target) ?? [];
    const entry = entries[row];
    if (entry) onOpen(entry, column === 0 ? null : column - 1);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    open(event.target);
  }

  return (
    <GridFrame
      aria-label={t`Results`}
      aria-busy={shown < entries.length}
      className={styles.grid}
      columns={words.length}
      onClick={({ target }) => open(target)}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => setStop((last) => placeOf(target) ?? last)}
    >
      <div role="row" className={styles.words}>
        <div role="columnheader">{t`Pupil`}</div>
        {words.map((word, at) => (
          <div key={at} role="columnheader" lang={language}>
            <span title={word} dir="auto">
              {word}
            </span>
          </div>
        ))}
      </div>
      {entries.slice(0, drawn.length * batch).map((line, row) => (
        <GridRow
          key={line.attempt.id}
          row={row}
          name={line.name}
          number={line.number}
          packed={line.attempt.marks[ways.indexOf(drawn[Math.floor(row / batch)] ?? way)] ?? ''}
          firstStale={row === shown}
          words={words.length}
          notes={joinParts(notesOn(line, hasClass, i18n))}
          tabStop={row === Math.min(stopRow, shown - 1) ? stopColumn : null}
        />
      ))}
    </GridFrame>
  );
}
