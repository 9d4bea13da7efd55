import type { ReactElement } from 'react';
import { useMessages } from '../i18n/messages';
import { postponeBackup, useNeedsBackup } from '../state/backup-log';
import { Button, ButtonLink } from '../ui/button';
import { Panel, Row } from '../ui/layout';

export function BackupReminder(): ReactElement | null {
  const { data: t, site } = useMessages();
  if (!useNeedsBackup()) return null;
  return (
    <Panel accent="yellow">
      <p>{t.reminder}</p>
      <Row>
        <ButtonLink to="/data" icon="download">
          {t.backUp}
        </ButtonLink>
        <Button onClick={postponeBackup}>{site.later}</Button>
      </Row>
    </Panel>
  );
}
