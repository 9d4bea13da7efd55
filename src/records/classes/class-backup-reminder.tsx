import type { ReactElement } from 'react';
import { BackupReminder } from '@/shared/storage/backup-reminder';
import { useRecords } from '@/shared/storage/use-records';
import { classFormat, classSize } from './class-record';

export function ClassBackupReminder(): ReactElement {
  return <BackupReminder of={useRecords(classFormat).map(classSize)} much={20} />;
}
