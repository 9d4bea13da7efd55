import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Languages } from '@/records/packs/any-language';
import {
  placesOf,
  withColumnAt,
  type PackTable,
  type Role,
} from '@/records/packs/table/pack-table';
import { reviewOf } from '@/records/packs/table/review';
import { joinParts } from '@/shared/i18n/direction';
import { Button } from '@/shared/ui/button';
import { Message, Panel, Row } from '@/shared/ui/layout';
import { PackGrid, type GridHandle } from './pack-grid';
import { addRow, splitAtSlashes, swapSides, type Edit } from './table-edits';
import { TableQuestions } from './table-questions';

interface TablePanelProps extends Languages {
  title: string;
  table: PackTable;
  onEdit: (edit: Edit) => void;
  onSwap: () => void;
  onPasteList: (text: string) => void;
  /** Draws controls above the table. Their edits can be undone if they give news. */
  controls?: (edit: (edit: Edit, news?: string) => void) => ReactNode;
  children?: ReactNode;
}

/** A table, with what it comes to, its open questions, and the buttons that change its shape. */
export function TablePanel(props: TablePanelProps): ReactElement {
  const { title, table, onEdit, onSwap, controls, children, ...grid } = props;
  const { t } = useLingui();
  const { columns, rows } = table;
  const { found, marks } = reviewOf(table);
  const handle = useRef<GridHandle>(null);
  const afterTable = useRef<HTMLButtonElement>(null);
  const [undoable, setUndoable] = useState<{ news: string; before: PackTable }>();
  const [isSwapped, setSwapped] = useState(false);

  function edit(change: Edit, news?: string): void {
    setUndoable(news ? { news, before: table } : undefined);
    onEdit(change);
  }

  function addColumnOf(role: Role): void {
    // A picture belongs in sight of its question.
    const [question = columns.length - 1] = role === 'picture' ? placesOf(columns, 'hint') : [];
    flushSync(() => edit((old) => withColumnAt(old, question + 1, { role }, [])));
    handle.current?.focusColumn(question + 1);
  }

  const has = (role: Role): boolean => placesOf(columns, role).length > 0;
  const marked = [...marks.keys()]
    .filter((at) => rows[at]?.leftOut !== 'header' && rows[at]?.leftOut !== 'title')
    .sort((a, b) => a - b);
  const leftOut = marked.filter((at) => 'leftOut' in (marks.get(at) ?? {})).length;
  function goToNextMark(): void {
    const from = handle.current?.row ?? -1;
    handle.current?.focusRow(marked.find((at) => at > from) ?? marked[0] ?? 0);
  }
  const hasSlashes = found.some(
    ({ entry, row }) => !entry.wrong && rows[row]?.line && /\p{L} ?\/ ?\p{L}/u.test(entry.word),
  );
  const summary = [
    leftOut > 0 && t`${plural({ rows: leftOut }, { one: '# row', other: '# rows' })} left out`,
    marked.length > leftOut &&
      t`${plural({ rows: marked.length - leftOut }, { one: '# row', other: '# rows' })} to check`,
  ];

  return (
    <Panel
      accent="cyan"
      heading={joinParts([
        title,
        t`${plural({ words: found.length }, { one: '# word', other: '# words' })}`,
      ])}
    >
      {controls?.(edit)}
      <TableQuestions table={table} onEdit={edit} />
      {!has('word') && <Message tone="warning">{t`Choose which column has the answers.`}</Message>}
      {marked.length > 0 && (
        <Row>
          <p role="status">{joinParts(summary)}</p>
          <Button onClick={goToNextMark}>{t`Next marked row`}</Button>
        </Row>
      )}
      <PackGrid
        {...grid}
        ref={handle}
        label={title}
        table={table}
        onEdit={edit}
        onLeave={() => afterTable.current?.focus()}
      />
      {undoable && (
        <Message tone="good">
          <Row>
            {undoable.news}
            <Button
              onClick={() => {
                edit(() => undoable.before);
                afterTable.current?.focus();
              }}
            >
              {t`Undo`}
            </Button>
          </Row>
        </Message>
      )}
      <Row>
        <Button
          ref={afterTable}
          icon="plus"
          onClick={() => {
            edit(addRow);
            handle.current?.focusRow(rows.length);
          }}
        >
          {t`Add a row`}
        </Button>
        <Button
          icon="plus"
          onClick={() => addColumnOf(has('hint') ? (has('note') ? 'wrong' : 'note') : 'hint')}
        >
          {t`Add a column`}
        </Button>
        {!has('picture') && (
          <Button icon="camera" onClick={() => addColumnOf('picture')}>{t`Add pictures`}</Button>
        )}
        {has('hint') && !has('wrong') && found.length > 0 && (
          <Button
            icon="retry"
            onClick={() => {
              edit(swapSides);
              setSwapped(!isSwapped);
              onSwap();
            }}
          >
            {t`Swap answer and question`}
          </Button>
        )}
        {hasSlashes && (
          <Button
            onClick={() => edit(splitAtSlashes, t`The answers were split.`)}
          >{t`Split words at a slash (/)`}</Button>
        )}
        {children}
      </Row>
      {isSwapped && found.some(({ entry }) => entry.sentence) && (
        <Message tone="warning">{t`The sentences are kept, and will be read aloud with the new answers. If they no longer fit, set their column to “Unused”.`}</Message>
      )}
    </Panel>
  );
}
