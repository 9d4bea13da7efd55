import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { readBackup, type Backup } from '../../formats/backup/backup-file';
import { reasonFor, Refusal } from '../../formats/refusal';
import { useMessages } from '../../i18n/messages';
import { isDeviceUnused, restoreBackup } from '../../state/backup';
import { Switch } from '../../ui/choices';
import { DropZone } from '../../ui/drop-zone';
import { Aside, Message, Panel } from '../../ui/layout';
import { Failure } from '../../widgets/failure';
import { FormDialog } from '../../widgets/form-dialog';
import { Contents } from './contents';

export function Restore(): ReactElement {
  const messages = useMessages();
  const { data: t, common } = messages;
  const [withSettings, setWithSettings] = useState(false);
  const restoring = useMutation({
    mutationFn: (chosen: Backup) => restoreBackup(chosen, withSettings),
    gcTime: 0,
  });
  const reading = useMutation({
    mutationFn: (file: File) =>
      readBackup(file).catch((error: unknown) => {
        throw new Refusal(reasonFor(error, 'unreadable'));
      }),
    onMutate() {
      restoring.reset();
      setWithSettings(isDeviceUnused());
    },
    gcTime: 0,
  });
  const backup = reading.data;

  return (
    <Panel accent="cyan" heading={t.restore}>
      <DropZone
        label={t.file}
        detail={t.fileDetail}
        onFiles={([file]) => file && reading.mutate(file)}
      />
      {reading.isPending && <p role="status">{common.loading}</p>}
      <Failure error={reading.error} />
      {restoring.data && (
        <Message tone={restoring.data.length > 0 ? 'warning' : 'good'}>
          {restoring.data.length > 0
            ? t.restoredBut(restoring.data.map((game) => messages[game].title))
            : t.restored}{' '}
          {withSettings ? t.settingsTaken : t.settingsKept}
        </Message>
      )}
      {backup && (
        <FormDialog
          title={t.backupOf(common.date(backup.savedAt))}
          submitLabel={t.restore}
          onSubmit={() => restoring.mutateAsync(backup).then(() => true)}
          onClose={reading.reset}
        >
          <Contents {...backup} scores={backup.saves.scores.entries.length} />
          <Switch
            label={t.useSettings}
            detail={t.useSettingsDetail}
            on={withSettings}
            onChange={setWithSettings}
          />
          <Aside>{t.merges}</Aside>
        </FormDialog>
      )}
    </Panel>
  );
}
