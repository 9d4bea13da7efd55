import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { readBackup } from '../../formats/backup/backup-file';
import { reasonFor, Refusal } from '../../formats/refusal';
import { useMessages } from '../../i18n/messages';
import { restoreBackup } from '../../state/backup';
import { DropZone } from '../../ui/drop-zone';
import { Aside, Message, Panel } from '../../ui/layout';
import { Failure } from '../../widgets/failure';
import { FormDialog } from '../../widgets/form-dialog';
import { Contents } from './contents';

export function Restore(): ReactElement {
  const { data: t, common } = useMessages();
  const restoring = useMutation({ mutationFn: restoreBackup, gcTime: 0 });
  const reading = useMutation({
    mutationFn: (file: File) =>
      readBackup(file).catch((error: unknown) => {
        throw new Refusal(reasonFor(error, 'unreadable'));
      }),
    onMutate: restoring.reset,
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
      {restoring.isSuccess && <Message tone="good">{t.restored}</Message>}
      {backup && (
        <FormDialog
          title={t.backupOf(common.date(backup.savedAt))}
          submitLabel={t.restore}
          onSubmit={() => restoring.mutateAsync(backup).then(() => true)}
          onClose={reading.reset}
        >
          <Contents {...backup} scores={backup.saves.scores.entries.length} />
          <Aside>{t.merges}</Aside>
        </FormDialog>
      )}
    </Panel>
  );
}
