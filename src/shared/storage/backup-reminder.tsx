import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Panel, Row } from '@/shared/ui/layout';
import { postponeBackup, useNeedsBackup, type RecordSize } from './backup-log';

interface BackupReminderProps {
  of: RecordSize[];
  /** About an evening’s work to make again. */
  much: number;
}

export function BackupReminder({ of, much }: BackupReminderProps): ReactElement | null {
  const { t } = useLingui();
  if (!useNeedsBackup(of, much)) return null;
  return (
    <Panel accent="yellow">
      <p>{t`You have put in a lot that is only in this browser. A backup file keeps it safe.`}</p>
      <Row>
        <ButtonLink to="/data" icon="download">
          {t`Save a backup`}
        </ButtonLink>
        <Button onClick={postponeBackup}>{t`Later`}</Button>
      </Row>
    </Panel>
  );
}
