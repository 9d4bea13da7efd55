import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { byId } from '@/engine/collections';
import { classFormat } from '@/records/classes/class-record';
import { Select } from '@/shared/forms/field';
import { byName } from '@/shared/storage/records';
import { useRecords } from '@/shared/storage/use-records';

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
      detail={t`To see who has not handed in. Its names stay on this device.`}
      options={['', ...classes.keys()]}
      nameOf={(id) => classes.get(id)?.name ?? t`No class`}
      value={classId && classes.has(classId) ? classId : ''}
      onChange={(id) => onChange(id || null)}
    />
  );
}
