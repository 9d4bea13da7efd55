import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { withChoicesPicked } from '@/records/packs/reader/quiz';
import { placeIn, placesOf, type PackTable } from '@/records/packs/table/pack-table';
import { Button } from '@/shared/ui/button';
import { Message, Row } from '@/shared/ui/layout';
import { LAYOUT_DOUBTS } from './mark-texts';
import { hasPicks, readOtherwise, setSecondParts, type Edit } from './table-edits';

interface TableQuestionsProps {
  table: PackTable;
  onEdit: (edit: Edit) => void;
}

/** Where two readings were possible: which was taken, and one press for each. */
export function TableQuestions({ table, onEdit }: TableQuestionsProps): ReactElement {
  const { t } = useLingui();
  const { columns, rows, doubt } = table;
  const secondAt = columns.findIndex(({ isSecondPart }) => isSecondPart);
  const cells = secondAt < 0 ? undefined : rows.find((row) => row.cells[secondAt])?.cells;
  const first = cells?.[placeIn(columns, secondAt, 'word')] ?? '';
  const second = cells?.[secondAt] ?? '';
  const forNow =
    columns[secondAt]?.role === 'note'
      ? t`For now it is a note, which is shown and never marked.`
      : t`For now it is another right answer.`;

  const ask = (question: string, ...answers: [label: string, edit: Edit][]): ReactElement => (
    <Message tone="warning">
      {question}
      <Row>
        {answers.map(([label, edit]) => (
          <Button key={label} onClick={() => onEdit(edit)}>
            {label}
          </Button>
        ))}
      </Row>
    </Message>
  );
  return (
    <>
      {doubt &&
        ask(
          t(LAYOUT_DOUBTS[doubt].notice),
          [t`That is right`, (old) => ({ ...old, doubt: undefined })],
          [t(LAYOUT_DOUBTS[doubt].otherwise), readOtherwise],
        )}
      {cells &&
        ask(
          `${t`In “${first}, ${second}”, what is “${second}”? Your answer goes for every row like it.`} ${forNow}`,
          [t`Another right answer`, setSecondParts('also')],
          [t`A note`, setSecondParts('note')],
          [t`Part of the answer`, setSecondParts('word')],
        )}
      {hasPicks(table) &&
        ask(t`These answers could be the numbers or letters of the choices beside them.`, [
          t`Use the choices that they stand for`,
          (old) => withChoicesPicked(old, placesOf(old.columns, 'wrong')),
        ])}
    </>
  );
}
