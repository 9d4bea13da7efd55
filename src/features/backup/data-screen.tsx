import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { practiceFormat } from '@/games/classmates/practice/practice-record';
import { classFormat } from '@/records/classes/class-record';
import { packFormat } from '@/records/packs/pack-record';
import { reportFormat } from '@/records/results/report-record';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { useFormats } from '@/shared/i18n/formats';
import { useScores } from '@/shared/scores/scores';
import { Screen } from '@/shared/screen/screen';
import { signOut } from '@/shared/staff/pass';
import { useLastBackup } from '@/shared/storage/backup-log';
import { storageUse } from '@/shared/storage/persistence';
import { byName } from '@/shared/storage/records';
import { useRecords } from '@/shared/storage/use-records';
import { Button } from '@/shared/ui/button';
import { Aside, Columns, Message, Panel, Row, Stack } from '@/shared/ui/layout';
import { eraseEverything, saveBackup } from './backup';
import { Contents } from './contents';
import { Restore } from './restore';
import { SetAside } from './set-aside';

export function DataScreen(): ReactElement {
  const { t } = useLingui();
  const [search, setSearch] = useSearchParams();
  const [erased] = useState(search.has('erased'));
  // Said once: a reload or a bookmark must not say it again.
  useEffect(
    () => void (search.has('erased') && setSearch({}, { replace: true })),
    [search, setSearch],
  );
  return (
    <Screen title={t`Your data`}>
      {erased && <Message tone="good">{t`Everything was erased.`}</Message>}
      <Columns>
        <OnThisDevice />
        <Stack>
          <Restore />
          <SetAside />
          <Panel accent="red" heading={t`On a shared computer?`}>
            <p>{t`Leave nothing behind for the next person.`}</p>
            <Row>
              <ConfirmButton
                label={t`Erase everything`}
                question={t`Every class, photo, word pack, homework, score and setting in this browser will be erased. Only a backup can bring them back.`}
                confirmLabel={t`Yes, erase`}
                onConfirm={() =>
                  Promise.all([eraseEverything(), signOut()]).then(() =>
                    location.replace('?erased'),
                  )
                }
              />
            </Row>
          </Panel>
        </Stack>
      </Columns>
    </Screen>
  );
}

function OnThisDevice(): ReactElement {
  const { t } = useLingui();
  const { formatDate, formatSize } = useFormats();
  const classes = byName(useRecords(classFormat));
  const practice = useRecords(practiceFormat);
  const packs = useRecords(packFormat);
  const reports = useRecords(reportFormat);
  const scores = useScores(({ entries }) => entries.length);
  const lastBackup = useLastBackup();
  const [download, setDownload] = useState<{ confirm: () => void } | 'confirmed' | null>(null);
  const saving = useTask(saveBackup, (confirm) => setDownload({ confirm }));
  const { data: use } = useQuery({
    queryKey: ['storage-use', classes.length, packs.length],
    queryFn: storageUse,
    gcTime: 0,
  });

  return (
    <Panel accent="green" heading={t`On this device`}>
      <Contents {...{ classes, practice, packs, reports, scores }} />
      <p>
        {lastBackup === null
          ? t`There is no backup yet.`
          : t`Last backup: ${{ date: formatDate(lastBackup) }}.`}
      </p>
      <Button look="primary" icon="download" aria-disabled={saving.busy} onClick={saving.start}>
        {t`Save a backup`}
      </Button>
      <Failure error={saving.error} />
      {download === 'confirmed' && (
        <Message tone="good">{t`Keep the file private: it holds any names and photos, and the key to your homework.`}</Message>
      )}
      {download && download !== 'confirmed' && (
        <Message tone="warning">
          <p>{t`Look for the file in your downloads. The backup counts once you have it.`}</p>
          <Row>
            <Button
              icon="check"
              onClick={() => {
                download.confirm();
                setDownload('confirmed');
              }}
            >
              {t`I have the file`}
            </Button>
          </Row>
        </Message>
      )}
      {use && (
        <Aside icon={use.kept ? 'lock' : 'warning'}>
          {use.bytes !== null &&
            t`About ${{ bytes: formatSize(use.bytes) }} in use, with the game itself.`}{' '}
          {use.kept
            ? t`The browser has agreed not to clear it to make room.`
            : t`A browser may clear this to make room, and Safari does after a week with no visit.`}
        </Aside>
      )}
    </Panel>
  );
}
