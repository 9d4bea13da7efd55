import { useLingui } from '@lingui/react/macro';
import type { Role } from './table/pack-table';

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
