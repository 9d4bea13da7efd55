import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import type { Languages } from '@/records/packs/any-language';
import { PictureField } from '@/records/packs/pictures/picture-field';
import { placesOf, type Column, type TableRow } from '@/records/packs/table/pack-table';
import type { Doubt, Problem } from '@/records/packs/table/review';
import { filledCells } from '@/shared/tables/cells';
import { IconButton } from '@/shared/ui/button';
import { Icon } from '@/shared/ui/icon';
import { DOUBTS, LEFT_OUT_REASONS, ROLE_NAMES } from './mark-texts';
import styles from './pack-grid.module.css';
import { editRow, setCell, type Edit } from './table-edits';

const QUOTED_LENGTH = 60;

interface GridRowProps extends Languages {
  /** Starts the id of its remark. */
  id: string;
  at: number;
  row: TableRow;
  columns: Column[];
  leftOut?: Problem | TableRow['leftOut'];
  doubt?: Doubt;
  onEdit: (edit: Edit) => void;
  onBringBack: (at: number) => void;
  onRemove: (at: number) => void;
}

/** The cells of one row, and under them what is wrong with it. One that was set aside is a line of text. */
export const GridRow = memo(function GridRow(props: GridRowProps): ReactElement {
  const { id, at, row, columns, leftOut, doubt, onEdit, onBringBack, onRemove } = props;
  const { t } = useLingui();
  const number = at + 1;
  const remark = leftOut
    ? t`Left out: ${{ reason: t(LEFT_OUT_REASONS[leftOut]) }}.`
    : doubt && t(DOUBTS[doubt]);
  const remarkId = remark && `${id}-${at}`;
  const heading = (
    <div role="rowheader" className={styles.number}>
      {number}
    </div>
  );

  if (row.leftOut) {
    const text = filledCells(row.cells).join(' · ');
    const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
    return (
      <>
        {heading}
        <div role="cell" aria-colspan={columns.length + 1} className={styles.aside}>
          {row.leftOut === 'title' ? (
            <h3 dir="auto" tabIndex={-1} data-column={0}>
              {quoted}
            </h3>
          ) : (
            <>
              <p>
                <bdi>{quoted}</bdi> <small id={remarkId}>{remark}</small>
              </p>
              <button
                type="button"
                data-column={0}
                aria-label={t`Bring back: ${{ name: quoted }}`}
                aria-describedby={remarkId}
                onClick={() => onBringBack(at)}
              >
                {t`Bring back`}
              </button>
            </>
          )}
        </div>
      </>
    );
  }

  return (
    <>
      {heading}
      {columns.map(({ role }, column) => {
        const value = row.cells[column] ?? '';
        const name = t(ROLE_NAMES[role]);
        const places = placesOf(columns, role);
        const label = places.length > 1 ? `${name} ${places.indexOf(column) + 1}` : name;
        return (
          <div key={column} role="cell" className={styles.cell} data-role={role}>
            <div data-text={value}>
              <textarea
                rows={1}
                dir="auto"
                lang={
                  role === 'otherHint' ? '' : props[role === 'hint' ? 'hintLanguage' : 'language']
                }
                autoCapitalize="off"
                enterKeyHint="next"
                data-column={column}
                aria-label={t`${{ column: role === 'picture' ? t`Emoji` : label }}, row ${number}`}
                aria-invalid={Boolean(leftOut)}
                aria-describedby={remarkId}
                value={value}
                onChange={({ target }) => onEdit(setCell(at, column, target.value))}
              />
            </div>
            {role === 'picture' && column === places[0] && (
              <PictureField
                image={row.image}
                onChange={(image) => onEdit(editRow(at, () => ({ image })))}
              />
            )}
          </div>
        );
      })}
      <div role="cell" className={styles.end}>
        <IconButton icon="trash" label={t`Remove row ${number}`} onClick={() => onRemove(at)} />
      </div>
      {remark && (
        <p role="cell" id={remarkId} className={styles.remark}>
          <Icon name="warning" />
          {remark}
        </p>
      )}
    </>
  );
});
