import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { reasonFor, Refusal } from '../../shared/files/refusal';
import { DropZone } from '../../shared/forms/drop-zone';
import { Failure } from '../../shared/forms/failure';
import { FormDialog } from '../../shared/forms/form-dialog';
import { Switch } from '../../shared/forms/switch';
import { Aside, Message, Panel } from '../../shared/ui/layout';
import { isDeviceUnused, restoreBackup } from './backup';
import { readBackup, type Backup } from './backup-file';
import { Contents } from './contents';
import { useMessages } from './messages';

export function Restore(): ReactElement {
  const { backup: t, common, site } = useMessages();
  const names = { ...site.games, teams: { title: t.teams } };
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
            ? t.restoredBut(restoring.data.map((game) => names[game].title))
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
