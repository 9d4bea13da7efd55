import { useLingui } from '@lingui/react/macro';
import type { PackEntry } from '@/engine/study/cards';
import { placesOf, tableOf, type Role } from './table/pack-table';

/** The names of an exported pack's columns, which the reader's vocabulary must know. */
export function useFieldNames(): Record<Exclude<Role, 'skip' | 'otherHint'>, string> {
  const { t } = useLingui();
  return {
    word: t`word`,
    hint: t`hint`,
    also: t`also`,
    wrong: t({ message: 'wrong', context: 'column' }),
    note: t`note`,
    sentence: t`sentence`,
    picture: t`emoji`,
  };
}

/** A header and the entries. `(sic)` tells the reader to guess at nothing. */
export function packRows(entries: PackEntry[], names: Partial<Record<Role, string>>): string[][] {
  const { columns, rows } = tableOf(entries);
  const wrong = placesOf(columns, 'wrong');
  const endOf = (at: number): string =>
    at === 0 ? ' (sic)' : wrong.includes(at) ? ` ${wrong.indexOf(at) + 1}` : '';
  return [
    columns.map(({ role, name }, at) =>
      name ? `${names.hint}: ${name}` : `${names[role]}${endOf(at)}`,
    ),
    ...rows.map(({ cells }) => cells),
  ];
}
