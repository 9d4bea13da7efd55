import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { Button } from '@/shared/ui/button';
import { Message, Panel, Row } from '@/shared/ui/layout';
import { backupLog, saveBackup } from './backup';
import { Restore } from './restore';

export function BackupPanel(): ReactElement {
  const { t } = useLingui();
  const { formatDate } = useFormats();
  const lastBackup = backupLog.use(({ savedAt }) => savedAt);
  const [isConfirmed, setConfirmed] = useState(false);
  const saving = useTask(saveBackup, () => setConfirmed(false));
  return (
    <Panel accent="cyan" heading={t`Backups`}>
      <p>
        {t`A backup is one file with everything, scores and games too. It opens with no key.`}{' '}
        {lastBackup === null
          ? t`There is no backup yet.`
          : t`Last backup: ${{ date: formatDate(lastBackup) }}.`}
      </p>
      <Button look="primary" icon="download" aria-disabled={saving.busy} onClick={saving.start}>
        {t`Save a backup`}
      </Button>
      <Failure error={saving.error} />
      {saving.done && isConfirmed && (
        <Message tone="good">{t`Keep the file private: it holds any names, photos and recordings, and it can read your homework’s results.`}</Message>
      )}
      {saving.done && !isConfirmed && (
        <Message tone="warning">
          <p>{t`Look for the file in your downloads. The backup counts once you have it.`}</p>
          <Row>
            <Button
              icon="check"
              onClick={() => {
                saving.result?.();
                setConfirmed(true);
              }}
            >
              {t`I have the file`}
            </Button>
          </Row>
        </Message>
      )}
      <Restore />
    </Panel>
  );
}
