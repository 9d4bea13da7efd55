import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { COPY_EXTENSION } from '@/records/copies/file-picker';
import type { Difference } from '@/records/document/restore';
import { reasonFor, Refusal } from '@/shared/files/refusal';
import { DropZone } from '@/shared/forms/drop-zone';
import { Failure } from '@/shared/forms/failure';
import { FormDialog } from '@/shared/forms/form-dialog';
import { Switch } from '@/shared/forms/switch';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { Aside, Message } from '@/shared/ui/layout';
import { isDeviceUnused, planFor, restoreBackup } from './backup';
import { readBackup } from './backup-file';
import { RestorePlan } from './restore-plan';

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
  const [plan, setPlan] = useState<Difference[]>([]);
  // Set by a restore: the unfinished games that it left out.
  const [leftOut, setLeftOut] = useState<(keyof typeof names)[]>();
  const reading = useTask(async (file: File) => {
    setLeftOut(undefined);
    setWithSettings(isDeviceUnused());
    if (file.name.endsWith(`.${COPY_EXTENSION}`)) throw new Refusal('is-a-copy');
    const read = await readBackup(file).catch((error: unknown) => {
      throw new Refusal(reasonFor(error, 'unreadable'));
    });
    setPlan(await planFor(read));
    return read;
  });
  const backup = reading.result;

  return (
    <>
      <DropZone
        label={t`Choose or drop a backup`}
        detail={t`You will see what it adds before anything changes.`}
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
          onSubmit={async () => {
            setLeftOut(await restoreBackup(backup, plan, withSettings));
            return true;
          }}
          unsaved={false}
          onClose={reading.reset}
        >
          <RestorePlan plan={plan} onChange={setPlan} />
          <Switch
            label={t`Use its settings too`}
            detail={t`Theme, language, sound and the rest.`}
            on={withSettings}
            onChange={setWithSettings}
          />
          <Aside>{t`Its scores, stars, practice and games are added to this device’s.`}</Aside>
        </FormDialog>
      )}
    </>
  );
}
