import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useSearchParams } from 'wouter';
import { classFormat } from '@/records/classes/class-record';
import { useIsCopyBehind } from '@/records/copies/copy-status';
import { keyStore } from '@/records/copies/key-store';
import { useCount } from '@/records/document/use-records';
import { packFormat } from '@/records/packs/pack-record';
import { reportFormat } from '@/records/results/report-record';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { useFormats } from '@/shared/i18n/formats';
import { useScores } from '@/shared/scores/scores';
import { Screen } from '@/shared/screen/screen';
import { signOut } from '@/shared/staff/pass';
import { storageUse } from '@/shared/storage/persistence';
import { Aside, Bullets, Columns, Message, Panel, Row, Stack } from '@/shared/ui/layout';
import { eraseEverything } from './backup';
import { BackupPanel } from './backup-panel';
import { KeyPanel } from './key-panel';
import { RecentlyDeleted } from './recently-deleted';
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
  const classes = useCount(classFormat);
  const packs = useCount(packFormat);
  const reports = useCount(reportFormat);
  return (
    <Screen title={t`Your data`}>
      {erased && <Message tone="good">{t`Everything was erased.`}</Message>}
      <Columns>
        <Stack>
          <KeyPanel hasWork={classes + packs + reports > 0} />
          <BackupPanel />
        </Stack>
        <Stack>
          <RecentlyDeleted />
          <OnThisDevice {...{ classes, packs, reports }} />
          <SetAside />
        </Stack>
      </Columns>
    </Screen>
  );
}

type Counts = Record<'classes' | 'packs' | 'reports', number>;

function OnThisDevice({ classes, packs, reports }: Counts): ReactElement {
  const { t } = useLingui();
  const { formatSize } = useFormats();
  const scores = useScores(({ entries }) => entries.length);
  const place = keyStore.use((save) => save.place);
  const isBehind = useIsCopyBehind();
  const { data: use } = useQuery({
    queryKey: ['storage-use', classes, packs],
    queryFn: storageUse,
    gcTime: 0,
  });
  const aboutCopy = !place
    ? t`Only a backup can bring them back.`
    : isBehind
      ? t`Your copy stays, but it lacks your latest changes, and those will be lost.`
      : t`Your copy stays, and your key brings your work back from it.`;

  return (
    <Panel accent="green" heading={t`On this device`}>
      <Bullets
        items={[
          t`${plural(classes, { one: '# class', other: '# classes' })}`,
          t`${plural(packs, { one: '# word pack', other: '# word packs' })}`,
          t`${plural(reports, { one: '# report', other: '# reports' })} of homework or rooms`,
          t`${plural(scores, { one: '# score', other: '# scores' })}`,
          t`Settings, stars, statistics and games in progress`,
        ]}
      />
      {use && (
        <Aside icon={use.kept || place ? 'lock' : 'warning'}>
          {use.bytes !== null &&
            t`About ${{ bytes: formatSize(use.bytes) }} in use, with the game itself.`}{' '}
          {use.kept
            ? t`The browser has agreed not to clear it to make room.`
            : !place &&
              t`A browser may clear this to make room, and Safari does after a week with no visit.`}
        </Aside>
      )}
      <p>{t`On a shared computer? Leave nothing behind for the next person.`}</p>
      <Row>
        <ConfirmButton
          label={t`Erase everything`}
          question={`${t`Every class, photo, word pack, homework, score and setting in this browser will be erased.`} ${aboutCopy}`}
          confirmLabel={t`Yes, erase`}
          onConfirm={() =>
            Promise.all([eraseEverything(), signOut()]).then(() => location.replace('?erased'))
          }
        />
      </Row>
    </Panel>
  );
}
