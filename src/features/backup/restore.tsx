import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { reasonFor, Refusal } from '@/shared/files/refusal';
import { DropZone } from '@/shared/forms/drop-zone';
import { Failure } from '@/shared/forms/failure';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Switch } from '@/shared/forms/switch';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { Aside, Message, Panel } from '@/shared/ui/layout';
import { isDeviceUnused, restoreBackup } from './backup';
import { readBackup } from './backup-file';
import { Contents } from './contents';

export function Restore(): ReactElement {
  const { t } = useLingui();
  const { formatDate, formatList } = useFormats();
  const names = {
    words: t`Words`,
    teams: t`Teams`,
    classmates: t`Classmates`,
    wakeUp: t`Hey! Wake Up!`,
  };
  const [withSettings, setWithSettings] = useState(false);
  // Set by a restore: the unfinished games that it left out.
  const [leftOut, setLeftOut] = useState<(keyof typeof names)[]>();
  const reading = useTask((file: File) => {
    setLeftOut(undefined);
    setWithSettings(isDeviceUnused());
    return readBackup(file).catch((error: unknown) => {
      throw new Refusal(reasonFor(error, 'unreadable'));
    });
  });
  const backup = reading.result;

  return (
    <Panel accent="cyan" heading={t`Restore`}>
      <DropZone
        label={t`Choose or drop a backup`}
        detail={t`You will see what it holds before anything changes.`}
        onFiles={([file]) => file && reading.queue(file)}
      />
      {reading.busy && <p role="status">{t`Loading…`}</p>}
      <Failure error={reading.error} />
      {leftOut && (
        <Message tone={leftOut.length > 0 ? 'warning' : 'good'}>
          {leftOut.length > 0
            ? t`The backup has been restored, except for its unfinished game of ${{ games: formatList(leftOut.map((game) => names[game])) }}: this device has its own. Finish that and restore again to get it.`
            : t`The backup has been restored.`}{' '}
          {withSettings
            ? t`Its settings are now in use.`
            : t`This device has kept its own settings.`}
        </Message>
      )}
      {backup && (
        <FormDialog
          title={t`Backup of ${{ date: formatDate(backup.savedAt) }}`}
          submitLabel={t`Restore`}
          onSubmit={() =>
            restoreBackup(backup, withSettings)
              .then(setLeftOut)
              .then(() => true)
          }
          onClose={reading.reset}
        >
          <Contents {...backup} scores={backup.saves.scores.entries.length} />
          <Switch
            label={t`Use its settings too`}
            detail={t`Theme, language, sound and the rest.`}
            on={withSettings}
            onChange={setWithSettings}
          />
          <Aside>{t`It is added to what is on this device. Nothing here is lost or doubled.`}</Aside>
        </FormDialog>
      )}
    </Panel>
  );
}
