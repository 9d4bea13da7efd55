import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { Select } from '@/shared/forms/field';
import { isCurrent, isOwnClass, useClasses } from './classes';

interface ClassSelectProps {
  detail: string;
  classId: string | null;
  onChange: (classId: string | null) => void;
}

/** Nothing, for a teacher with no class. An archived one is offered only while it is chosen. */
export function ClassSelect({ detail, classId, onChange }: ClassSelectProps): ReactElement | null {
  const { t } = useLingui();
  const classes = byId(
    useClasses().filter((one) => isOwnClass(one) && (isCurrent(one) || one.id === classId)),
  );
  if (classes.size === 0) return null;
  return (
    <Select
      label={t`Class`}
      detail={detail}
      options={['', ...classes.keys()]}
      nameOf={(id) => classes.get(id)?.name ?? t`No class`}
      value={classId && classes.has(classId) ? classId : ''}
      onChange={(id) => onChange(id || null)}
    />
  );
}
