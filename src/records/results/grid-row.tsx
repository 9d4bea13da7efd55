import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { joinParts } from '@/shared/i18n/direction';
import { tallyOf, unpackMarks } from './marks';
import { GRADE_NAMES, SIGNS } from './wording';

interface GridRowProps {
  row: number;
  name: string;
  /** Which of the pupil's attempts this is. */
  number: number;
  packed: string;
  words: number;
  /** From this row on, the marks are still those of another way to play. */
  firstStale: boolean;
  notes: string;
  /** The cell that Tab stops at, if it is in this row. The name is column 0. */
  tabStop: number | null;
}

/** Its props are all plain values, so a result that arrives draws one row and not 10,000 cells. */
export const GridRow = memo(function GridRow(props: GridRowProps): ReactElement {
  const { row, name, number, packed, words, firstStale, notes, tabStop } = props;
  const { t } = useLingui();
  const marks = unpackMarks(packed, words);
  const { right, asked } = tallyOf(marks);
  const note = joinParts([number > 1 && t`Attempt ${number}`, notes]);
  const tabIndex = (column: number): number => (column === tabStop ? 0 : -1);
  return (
    <div
      role="row"
      data-row={row}
      data-testid={number === 1 ? 'pupil' : 'attempt'}
      data-again={number > 1}
      data-noted={note !== ''}
      data-stale={firstStale}
      data-right={right}
      data-asked={asked}
    >
      <div role="rowheader" tabIndex={tabIndex(0)}>
        <bdi>{name}</bdi> <b dir="ltr">{`${right} / ${asked}`}</b> {note && <small>{note}</small>}
      </div>
      {marks.map((mark, at) => (
        <div
          key={at}
          role="gridcell"
          tabIndex={tabIndex(at + 1)}
          data-grade={mark?.grade}
          aria-label={mark ? t(GRADE_NAMES[mark.grade]) : t`Not asked`}
        >
          {mark && SIGNS[mark.grade]}
        </div>
      ))}
    </div>
  );
});
