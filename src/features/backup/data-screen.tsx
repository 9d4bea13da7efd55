import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { classFormat } from '../../games/classmates/class-record';
import { practiceFormat } from '../../games/classmates/practice/practice-record';
import { packFormat } from '../../games/words/packs/pack-record';
import { ConfirmButton } from '../../shared/forms/confirm-button';
import { Failure } from '../../shared/forms/failure';
import { useTask } from '../../shared/forms/task';
import { reportFormat } from '../../shared/reports/report-record';
import { useScores } from '../../shared/scores/scores';
import { Screen } from '../../shared/screen/screen';
import { signOut } from '../../shared/staff/pass';
import { useLastBackup } from '../../shared/storage/backup-log';
import { storageUse } from '../../shared/storage/persistence';
import { byName } from '../../shared/storage/records';
import { useRecords } from '../../shared/storage/use-records';
import { Button } from '../../shared/ui/button';
import { Aside, Columns, Message, Panel, Row, Stack } from '../../shared/ui/layout';
import { eraseEverything, saveBackup } from './backup';
import { Contents } from './contents';
import { useMessages } from './messages';
import { Restore } from './restore';
import { SetAside } from './set-aside';

export function DataScreen(): ReactElement {
  const t = useMessages().backup;
  const [search, setSearch] = useSearchParams();
  const [erased] = useState(search.has('erased'));
  // Said once: a reload or a bookmark must not say it again.
  useEffect(
    () => void (search.has('erased') && setSearch({}, { replace: true })),
    [search, setSearch],
  );
  return (
    <Screen title={t.title}>
      {erased && <Message tone="good">{t.erased}</Message>}
      <Columns>
        <OnThisDevice />
        <Stack>
          <Restore />
          <SetAside />
          <Panel accent="red" heading={t.sharedComputer}>
            <p>{t.eraseDetail}</p>
            <Row>
              <ConfirmButton
                label={t.erase}
                question={t.reallyErase}
                confirmLabel={t.yesErase}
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
  const { backup: t, common } = useMessages();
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
    <Panel accent="green" heading={t.onDevice}>
      <Contents {...{ classes, practice, packs, reports, scores }} />
      <p>{lastBackup === null ? t.neverBackedUp : t.lastBackup(common.date(lastBackup))}</p>
      <Button look="primary" icon="download" aria-disabled={saving.busy} onClick={saving.start}>
        {t.saveBackup}
      </Button>
      <Failure error={saving.error} />
      {download === 'confirmed' && <Message tone="good">{t.keepPrivate}</Message>}
      {download && download !== 'confirmed' && (
        <Message tone="warning">
          <p>{t.didItCome}</p>
          <Row>
            <Button
              icon="check"
              onClick={() => {
                download.confirm();
                setDownload('confirmed');
              }}
            >
              {t.itCame}
            </Button>
          </Row>
        </Message>
      )}
      {use && (
        <Aside icon={use.kept ? 'lock' : 'warning'}>
          {use.bytes !== null && t.used(use.bytes)} {use.kept ? t.kept : t.notKept}
        </Aside>
      )}
    </Panel>
  );
}
