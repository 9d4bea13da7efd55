import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { classFormat } from '../../formats/class-record';
import { packFormat } from '../../formats/pack-record';
import { practiceFormat } from '../../formats/practice-record';
import { useMessages } from '../../i18n/messages';
import { storageUse } from '../../platform/persistence';
import { eraseEverything, saveBackup } from '../../state/backup';
import { useLastBackup } from '../../state/backup-log';
import { byName, useRecords } from '../../state/records';
import { useScores } from '../../state/scores';
import { useTask } from '../../state/task';
import { Button } from '../../ui/button';
import { Aside, Columns, Message, Panel, Row, Stack } from '../../ui/layout';
import { ConfirmButton } from '../../widgets/confirm-button';
import { Failure } from '../../widgets/failure';
import { Screen } from '../../widgets/screen';
import { Contents } from './contents';
import { Restore } from './restore';
import { SetAside } from './set-aside';

export function DataScreen(): ReactElement {
  const t = useMessages().data;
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
                onConfirm={() => eraseEverything().then(() => location.replace('?erased'))}
              />
            </Row>
          </Panel>
        </Stack>
      </Columns>
    </Screen>
  );
}

function OnThisDevice(): ReactElement {
  const { data: t, common } = useMessages();
  const classes = byName(useRecords(classFormat));
  const practice = useRecords(practiceFormat);
  const packs = useRecords(packFormat);
  const scores = useScores(({ entries }) => entries.length);
  const lastBackup = useLastBackup();
  const saving = useTask(saveBackup);
  const { data: use } = useQuery({
    queryKey: ['storage-use', classes.length, packs.length],
    queryFn: storageUse,
    gcTime: 0,
  });

  return (
    <Panel accent="green" heading={t.onDevice}>
      <Contents {...{ classes, practice, packs, scores }} />
      <p>{lastBackup === null ? t.neverBackedUp : t.lastBackup(common.date(lastBackup))}</p>
      <Button look="primary" icon="download" aria-disabled={saving.busy} onClick={saving.start}>
        {t.saveBackup}
      </Button>
      <Failure error={saving.error} />
      {saving.done && <Message tone="good">{t.handedOver}</Message>}
      {use && (
        <Aside icon={use.kept ? 'lock' : 'warning'}>
          {use.bytes !== null && t.used(use.bytes)} {use.kept ? t.kept : t.notKept}
        </Aside>
      )}
    </Panel>
  );
}
