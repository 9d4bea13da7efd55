import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { MAX_COLUMN_NAME, namesOf, ROLES, type PackTable } from '@/records/packs/table/pack-table';
import { Field, Select } from '@/shared/forms/field';
import { IconButton } from '@/shared/ui/button';
import { ROLE_NAMES } from './mark-texts';
import styles from './pack-grid.module.css';
import { nameColumn, removeColumn, setRole, type Edit } from './table-edits';

interface GridHeadProps {
  table: PackTable;
  onEdit: (edit: Edit, news?: string) => void;
  onLeave: () => void;
}

/** The row in which each column is given its role. */
export function GridHead({ table, onEdit, onLeave }: GridHeadProps): ReactElement {
  const { t } = useLingui();
  const { columns } = table;
  const names = namesOf(table);
  return (
    <div role="row" aria-rowindex={1} className={styles.head}>
      <div role="columnheader">
        <span className="visually-hidden">{t`Row`}</span>
      </div>
      {columns.map(({ role, name = '' }, at) => (
        <div key={at} role="columnheader" data-role={role}>
          <Select
            bare
            label={t`Column ${{ place: at + 1 }}`}
            detail={role === 'otherHint' ? undefined : names[at]}
            options={ROLES}
            nameOf={(option) => t(ROLE_NAMES[option])}
            value={role}
            onChange={(chosen) =>
              onEdit(
                chosen === 'otherHint'
                  ? nameColumn(at, names[at] || t`Column ${{ place: at + 1 }}`)
                  : setRole(at, chosen),
              )
            }
          />
          {role === 'otherHint' && (
            <Field
              bare
              dir="auto"
              label={t`Name of column ${{ place: at + 1 }}`}
              maxLength={MAX_COLUMN_NAME}
              value={name}
              onChange={(typed) => onEdit(nameColumn(at, typed))}
            />
          )}
          {role === 'skip' && columns.length > 1 && (
            <IconButton
              icon="trash"
              label={t`Remove column ${{ place: at + 1 }}`}
              onClick={() => {
                onEdit(removeColumn(at), t`Column ${{ place: at + 1 }} was removed.`);
                onLeave();
              }}
            />
          )}
        </div>
      ))}
      <div role="columnheader">
        <span className="visually-hidden">{t`Remove`}</span>
      </div>
    </div>
  );
}
