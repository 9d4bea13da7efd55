import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { inBatches } from '@/engine/collections';
import { Paper, Sheet } from '@/shared/paper/paper';
import { cellOf, signOf, toMatchIn, type Book } from './book';
import { nameOf } from './columns';
import { usePeriod } from './filter';
import { useBookFormats } from './formats';
import styles from './grid.module.css';
import { Legend } from './legend';

const ACROSS = 8;

/** The oldest first. Each sheet has the names again, and a real table repeats its headings on each page. */
export function PrintedBook({ book, title }: { book: Book; title: string }): ReactElement {
  const { t, i18n } = useLingui();
  const { formatDay } = useBookFormats();
  const inOrder = [...book.columns].reverse();
  const period = usePeriod(inOrder.flatMap(({ works }) => works));
  const sheets = inBatches(inOrder, ACROSS);
  return (
    <Paper>
      {sheets.map((columns, sheet) => (
        <Sheet key={sheet} className={styles.paper}>
          <h2>{title}</h2>
          <p>{sheets.length > 1 ? `${period} · ${sheet + 1}/${sheets.length}` : period}</p>
          <Legend />
          <table style={{ '--columns': columns.length }}>
            <thead>
              <tr>
                <th>{t`Pupil`}</th>
                <th>{t`Total`}</th>
                {columns.map(({ at, works }, place) => (
                  <th key={place}>
                    {formatDay(at)}
                    {works.map((work) => (
                      <small key={work.report.id}>{nameOf(work)}</small>
                    ))}
                    <small>
                      <i>{toMatchIn(works, i18n)}</i>
                    </small>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {book.rows.map(({ id, name, groups, right, asked }) => (
                <tr key={id}>
                  <th scope="row">{groups ? `${name} (${groups})` : name}</th>
                  <td>{asked > 0 && `${right}/${asked}`}</td>
                  {columns.map((column, place) => (
                    <td key={place}>{signOf(cellOf(column, id, book.now))}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Sheet>
      ))}
    </Paper>
  );
}
