import { useLingui } from '@lingui/react/macro';
import { memo, useEffect, useState, type MouseEvent, type ReactElement } from 'react';
import { Link, useLocation, useRouter } from 'wouter';
import { GridFrame } from '@/records/results/grid-frame';
import { namesToMatch } from '@/records/results/wording';
import { afterFrame } from '@/shared/browser/clock';
import { cellOf, signOf, STANDING_NAMES, type Book, type BookRow } from './book';
import { nameOf, type Column } from './columns';
import { useBookFormats } from './formats';
import styles from './grid.module.css';
import { percentOf, routeOf } from './work';

const A_FRAME = { names: 18, headings: 30, cells: 120 };

type Drawn = Record<'names' | 'headings' | 'rows', number>;

/** How many of each are on the page. The names come first, then the headings, then the marks, a few in each frame. */
function useDrawn({ rows, columns }: Book): Drawn & { isWhole: boolean } {
  const [drawn, setDrawn] = useState<Drawn>({ names: 0, headings: 0, rows: 0 });
  const all = { names: rows.length, headings: columns.length, rows: rows.length };
  const next = (['names', 'headings', 'rows'] as const).find((part) => drawn[part] < all[part]);
  const step =
    next === 'rows' ? Math.ceil(A_FRAME.cells / (columns.length + 1)) : next && A_FRAME[next];
  useEffect(() => {
    if (next && step) afterFrame(() => setDrawn({ ...drawn, [next]: drawn[next] + step }));
  }, [drawn, next, step]);
  return { ...drawn, isWhole: !next };
}

interface GridProps {
  book: Book;
  pageOf: (personId: string) => string;
}

/** Pupils by homework. Tab goes from name to name, and the arrow keys reach every cell. */
export function Grid({ book, pageOf }: GridProps): ReactElement {
  const { t } = useLingui();
  const [, navigate] = useLocation();
  const { base } = useRouter();
  const { rows, columns, now } = book;
  const drawn = useDrawn(book);

  // One handler for plain links, as each `Link` of four thousand would listen to the router.
  function follow(event: MouseEvent): void {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    const { ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
    if (!href || ctrlKey || metaKey || shiftKey || altKey || defaultPrevented) return;
    event.preventDefault();
    navigate(href.slice(base.length));
  }

  return (
    <GridFrame
      aria-label={t`Mark book`}
      aria-busy={!drawn.isWhole}
      className={styles.grid}
      columns={columns.length}
      onClick={follow}
    >
      <div role="row" className={styles.headings}>
        <div role="columnheader" tabIndex={-1}>
          <span>{t`Pupil`}</span> <span>{t`Total`}</span>
        </div>
        {columns.slice(0, drawn.headings).map((column, at) => (
          <Heading key={at} {...{ column, base }} />
        ))}
      </div>
      {rows.slice(0, drawn.names).map((row, at) => (
        <PupilRow
          key={row.id}
          {...{ row, base, now }}
          page={pageOf(row.id)}
          columns={at < drawn.rows ? columns : null}
        />
      ))}
    </GridFrame>
  );
}

const Heading = memo(function Heading({ column, base }: { column: Column; base: string }) {
  const { t, i18n } = useLingui();
  const { formatDay } = useBookFormats();
  const { at, works } = column;
  return (
    <div role="columnheader">
      <b>
        {formatDay(at)}
        {works[0]?.report.kind === 'room' && ` · ${t`Room`}`}
      </b>
      {works.map((work) => (
        <a key={work.report.id} href={base + routeOf(work)} tabIndex={-1} title={nameOf(work)}>
          <span dir="auto">{nameOf(work)}</span>
          {work.toMatch > 0 && <small>{namesToMatch(work.toMatch, i18n)}</small>}
        </a>
      ))}
    </div>
  );
});

interface PupilRowProps {
  row: BookRow;
  page: string;
  /** Null until it is this row's turn to be drawn. */
  columns: Column[] | null;
  base: string;
  now: number;
}

const PupilRow = memo(function PupilRow({ row, page, columns, base, now }: PupilRowProps) {
  const { t } = useLingui();
  const { formatPercent } = useBookFormats();

  function drawCell(column: Column, place: number): ReactElement {
    const cell = cellOf(column, row.id, now);
    const { work, score, standing } = cell;
    const said = [
      score && t`${{ right: score.right }} of ${{ asked: score.asked }} right first time`,
      standing !== 'done' && t(STANDING_NAMES[standing]),
      work && nameOf(work),
    ]
      .filter(Boolean)
      .join(', ');
    return work ? (
      <div key={place} role="gridcell" data-standing={standing}>
        <a href={base + routeOf(work)} tabIndex={-1} aria-label={said} title={nameOf(work)}>
          {signOf(cell)}
        </a>
      </div>
    ) : (
      <div key={place} role="gridcell" data-standing={standing} tabIndex={-1} aria-label={said}>
        {signOf(cell)}
      </div>
    );
  }

  return (
    <div role="row" data-testid="pupil" data-right={row.right} data-asked={row.asked}>
      <div role="rowheader">
        <Link href={page}>{row.name}</Link>
        <small>{row.groups}</small>
        <b>{row.asked > 0 && formatPercent(percentOf(row))}</b>
      </div>
      {columns?.map(drawCell)}
    </div>
  );
});
