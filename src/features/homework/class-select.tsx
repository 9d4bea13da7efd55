import type { ReactElement } from 'react';
import { byId } from '../../engine/collections';
import { classFormat } from '../../games/classmates/class-record';
import { Select } from '../../shared/forms/field';
import { byName } from '../../shared/storage/records';
import { useRecords } from '../../shared/storage/use-records';
import { useMessages } from './messages';

interface ClassSelectProps {
  classId: string | null;
  onChange: (classId: string | null) => void;
}

export function ClassSelect({ classId, onChange }: ClassSelectProps): ReactElement | null {
  const t = useMessages().homework;
  const classes = byId(byName(useRecords(classFormat)));
  if (classes.size === 0) return null;
  return (
    <Select
      label={t.class}
      detail={t.classDetail}
      options={['', ...classes.keys()]}
      nameOf={(id) => classes.get(id)?.name ?? t.noClass}
      value={classId && classes.has(classId) ? classId : ''}
      onChange={(id) => onChange(id || null)}
    />
  );
}
