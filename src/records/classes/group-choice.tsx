import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { groupsIn } from '@/engine/people/groups';
import type { Person } from '@/engine/people/people';
import { Select } from '@/shared/forms/field';

interface GroupChoiceProps {
  people: readonly Person[];
  /** A group's name, or null for everyone. */
  value: string | null;
  onChange: (group: string | null) => void;
  /** Where there are several on a screen. */
  label?: string;
}

/** Nothing, for a class with no groups. */
export function GroupChoice({
  people,
  value,
  onChange,
  label,
}: GroupChoiceProps): ReactElement | null {
  const { t } = useLingui();
  const groups = groupsIn(people);
  // A group that has gone stays on offer while it is chosen, or there would be no way out of it.
  const options = [...new Set(['', ...groups, value ?? ''])];
  return options.length > 1 ? (
    <Select
      label={label ?? t`Group`}
      options={options}
      nameOf={(group) => group || t`Everyone`}
      value={value ?? ''}
      onChange={(group) => onChange(group || null)}
    />
  ) : null;
}
