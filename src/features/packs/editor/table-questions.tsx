import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { withChoicesPicked } from '@/records/packs/reader/quiz';
import { placeIn, placesOf, type PackTable } from '@/records/packs/table/pack-table';
import { Button } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';
import { LAYOUT_DOUBTS } from './mark-texts';
import { hasPicks, readOtherwise, setSecondParts, type Edit } from './table-edits';

/** Where two readings were possible: which was taken, and one press for each. */
export function TableQuestions({
  table,
  onEdit,
}: {
  table: PackTable;
  onEdit: (edit: Edit) => void;
}): ReactElement {
  const { t } = useLingui();
  const { columns, rows, doubt } = table;
  const secondAt = columns.findIndex(({ isSecondPart }) => isSecondPart);
  const cells = secondAt < 0 ? undefined : rows.find((row) => row.cells[secondAt])?.cells;
  const first = cells?.[placeIn(columns, secondAt, 'word')] ?? '';
  const second = cells?.[secondAt] ?? '';
  const isNote = columns[secondAt]?.role === 'note';
  return (
    <>
      {doubt && (
        <Message tone="warning">
          {t(LAYOUT_DOUBTS[doubt].notice)}
          <Row>
            <Button
              onClick={() => onEdit((old) => ({ ...old, doubt: undefined }))}
            >{t`That is right`}</Button>
            <Button onClick={() => onEdit(readOtherwise)}>
              {t(LAYOUT_DOUBTS[doubt].otherwise)}
            </Button>
          </Row>
        </Message>
      )}
      {cells && (
        <Message tone="warning">
          {t`In “${first}, ${second}”, what is “${second}”? Your answer goes for every row like it.`}{' '}
          {isNote
            ? t`For now it is a note, which is shown and never marked.`
            : t`For now it is another right answer.`}
          <Row>
            <Button
              onClick={() => onEdit(setSecondParts('also'))}
            >{t`Another right answer`}</Button>
            <Button onClick={() => onEdit(setSecondParts('note'))}>{t`A note`}</Button>
            <Button onClick={() => onEdit(setSecondParts('word'))}>{t`Part of the answer`}</Button>
          </Row>
        </Message>
      )}
      {hasPicks(table) && (
        <Message tone="warning">
          {t`These answers could be the numbers or letters of the choices beside them.`}
          <Row>
            <Button
              onClick={() =>
                onEdit((old) => withChoicesPicked(old, placesOf(old.columns, 'wrong')))
              }
            >
              {t`Use the choices that they stand for`}
            </Button>
          </Row>
        </Message>
      )}
    </>
  );
}
