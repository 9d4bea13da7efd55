import type { ReactElement } from 'react';
import { Button, ButtonLink } from '../ui/button';
import { Panel, Row } from '../ui/layout';
import { postponeBackup, useNeedsBackup, type Sized } from './backup-log';
import { useMessages } from './messages';

interface BackupReminderProps {
  of: Sized[];
  /** About an evening’s work to make again. */
  much: number;
}

export function BackupReminder({ of, much }: BackupReminderProps): ReactElement | null {
  const { backupReminder: t, site } = useMessages();
  if (!useNeedsBackup(of, much)) return null;
  return (
    <Panel accent="yellow">
      <p>{t.text}</p>
      <Row>
        <ButtonLink to="/data" icon="download">
          {t.backUp}
        </ButtonLink>
        <Button onClick={postponeBackup}>{site.later}</Button>
      </Row>
    </Panel>
  );
}
