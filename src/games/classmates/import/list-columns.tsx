import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { replacedAt } from '@/engine/collections';
import type { FoundList } from '@/records/classes/import/reading/findings';
import {
  rosterColumn,
  isNameMeaning,
  MEANINGS,
  type ColumnMeaning,
} from '@/records/classes/import/roster/meanings';
import { Select } from '@/shared/forms/field';
import { CodePageNote } from '@/shared/tables/code-page-note';
import { Button } from '@/shared/ui/button';
import { Disclosure } from '@/shared/ui/disclosure';
import { Message, Panel, Row } from '@/shared/ui/layout';
import styles from './import-screen.module.css';

const MEANING_NAMES = {
  ignore: msg`Not used or kept`,
  whole: msg`Whole name`,
  given: msg`Given name`,
  family: msg`Family name`,
  preferred: msg`Preferred name`,
  nickname: msg`Nickname`,
  note: msg`How to say it`,
  pronouns: msg`Pronouns`,
  username: msg`Username`,
  email: msg`E-mail (only to match)`,
  id: msg({ context: 'column of a list', message: `ID` }),
  group: msg`Group`,
  role: msg`Role`,
  status: msg`Status`,
  photo: msg`Photo file`,
};

const SAMPLE_LENGTH = 40;

const givesName = (meaning: ColumnMeaning): boolean =>
  isNameMeaning(meaning) || meaning === 'preferred' || meaning === 'username';

/** Whether the list was read by guesswork, which she should check before anything else. */
export const isDoubtful = ({ roster, guessed, readAs }: FoundList): boolean =>
  Boolean(roster.isGuess || readAs) || !guessed.some(givesName);

interface ListColumnsProps {
  list: FoundList;
  /** Null takes the list out. */
  onChange: (list: FoundList | null) => void;
}

/** Which column was read as what. */
export function ListColumns({ list, onChange }: ListColumnsProps): ReactElement {
  const { t } = useLingui();
  const { roster, guessed } = list;
  const { headers, meanings, rows } = roster;
  const hasNames = meanings.some(givesName);

  const choose = (at: number, meaning: ColumnMeaning): void =>
    onChange({ ...list, roster: { ...roster, meanings: replacedAt(meanings, at, meaning) } });

  // Sorted by the first guess, so that a column does not jump away as it is changed.
  const columns = (used: boolean): ReactElement => (
    <div className={styles.columns}>
      {meanings.map(
        (meaning, at) =>
          (guessed[at] !== 'ignore') === used && (
            <Select
              key={at}
              label={headers?.[at] || t`Column ${{ number: at + 1 }}`}
              detail={rosterColumn(rows.slice(0, 5), at)
                .slice(0, 2)
                .join(' · ')
                .slice(0, SAMPLE_LENGTH)}
              options={MEANINGS}
              nameOf={(option) => t(MEANING_NAMES[option])}
              value={meaning}
              onChange={(next) => choose(at, next)}
            />
          ),
      )}
    </div>
  );

  const unused = guessed.filter((meaning) => meaning === 'ignore').length;
  return (
    <Panel heading={t`Columns of ${{ file: list.file || t`the pasted list` }}`}>
      {!hasNames && (
        <Message tone="warning">{t`No column looks like names. Say which one holds them.`}</Message>
      )}
      {hasNames && roster.isGuess && (
        <Message tone="warning">{t`Where the names are is a guess. Check the columns and the names.`}</Message>
      )}
      {list.readAs && <CodePageNote {...list.readAs} />}
      {columns(true)}
      {unused > 0 && (
        <Disclosure
          title={t`${plural({ columns: unused }, { one: '# other column', other: '# other columns' })}`}
          open={unused === guessed.length}
        >
          {columns(false)}
        </Disclosure>
      )}
      <Row>
        <Button icon="close" onClick={() => onChange(null)}>
          {t`Do not use this list`}
        </Button>
      </Row>
    </Panel>
  );
}
