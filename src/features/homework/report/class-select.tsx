import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { classFormat } from '@/records/classes/class-record';
import { byName } from '@/records/document/records';
import { useRecords } from '@/records/document/use-records';
import { Select } from '@/shared/forms/field';

interface ClassSelectProps {
  classId: string | null;
  onChange: (classId: string | null) => void;
}

export function ClassSelect({ classId, onChange }: ClassSelectProps): ReactElement | null {
  const { t } = useLingui();
  const classes = byId(byName(useRecords(classFormat)));
  if (classes.size === 0) return null;
  return (
    <Select
      label={t`Class`}
      detail={t`To see who has not handed in. Its names are not sent with the homework.`}
      options={['', ...classes.keys()]}
      nameOf={(id) => classes.get(id)?.name ?? t`No class`}
      value={classId && classes.has(classId) ? classId : ''}
      onChange={(id) => onChange(id || null)}
    />
  );
}
