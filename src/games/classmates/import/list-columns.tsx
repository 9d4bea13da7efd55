import type { ReactElement } from 'react';
import { replacedAt } from '../../../engine/collections';
import { Select } from '../../../shared/forms/field';
import { Button } from '../../../shared/ui/button';
import { Disclosure } from '../../../shared/ui/disclosure';
import { Message, Panel, Row } from '../../../shared/ui/layout';
import styles from './import-screen.module.css';
import { useMessages } from './messages';
import type { FoundList } from './reading/findings';
import { columnOf, isNameMeaning, MEANINGS, type Meaning } from './roster/meanings';

const SAMPLE_LENGTH = 40;

interface ListColumnsProps {
  list: FoundList;
  /** Null takes the list out. */
  onChange: (list: FoundList | null) => void;
}

/** Which column was read as what. */
export function ListColumns({ list, onChange }: ListColumnsProps): ReactElement {
  const t = useMessages().importing;
  const { roster, guessed } = list;
  const { headers, meanings, rows } = roster;
  const hasNames = meanings.some(
    (one) => isNameMeaning(one) || one === 'preferred' || one === 'username',
  );

  const choose = (at: number, meaning: Meaning): void =>
    onChange({ ...list, roster: { ...roster, meanings: replacedAt(meanings, at, meaning) } });

  // Sorted by the first guess, so that a column does not jump away as it is changed.
  const columns = (used: boolean): ReactElement => (
    <div className={styles.columns}>
      {meanings.map(
        (meaning, at) =>
          (guessed[at] !== 'ignore') === used && (
            <Select
              key={at}
              label={headers?.[at] || t.column(at + 1)}
              detail={columnOf(rows.slice(0, 5), at)
                .slice(0, 2)
                .join(' · ')
                .slice(0, SAMPLE_LENGTH)}
              options={MEANINGS}
              nameOf={(option) => t.meanings[option]}
              value={meaning}
              onChange={(next) => choose(at, next)}
            />
          ),
      )}
    </div>
  );

  const unused = guessed.filter((meaning) => meaning === 'ignore').length;
  return (
    <Panel heading={t.columnsOf(list.file || t.pasted)}>
      {!hasNames && <Message tone="warning">{t.noNameColumn}</Message>}
      {columns(true)}
      {unused > 0 && (
        <Disclosure title={t.otherColumns(unused)} open={unused === guessed.length}>
          {columns(false)}
        </Disclosure>
      )}
      <Row>
        <Button icon="close" onClick={() => onChange(null)}>
          {t.dropList}
        </Button>
      </Row>
    </Panel>
  );
}
