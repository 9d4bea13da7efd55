import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { CopyStatus } from '@/records/copies/copy-status';
import { inOwnLanguage, useOwnLanguage } from '@/records/packs/own-language';
import { packLinkFormat } from '@/records/packs/pack-link-format';
import type { Pack } from '@/records/packs/pack-record';
import type { SentPack } from '@/records/packs/pack-sending';
import { usePackSummary } from '@/records/packs/pack-summary';
import { useHomeworkPacks, usePacks, useStartersIn } from '@/records/packs/packs';
import { useMustAskWho } from '@/records/pupils/current-pupil';
import { Refusal } from '@/shared/files/refusal';
import { Failure } from '@/shared/forms/failure';
import { FileButton } from '@/shared/forms/file-button';
import { useTask } from '@/shared/forms/task';
import { Screen } from '@/shared/screen/screen';
import { useFragment } from '@/shared/sharing/use-fragment';
import { UnsavedWork } from '@/shared/storage/unsaved-work';
import { Button, ButtonLink } from '@/shared/ui/button';
import type { IconName } from '@/shared/ui/icon';
import { Row } from '@/shared/ui/layout';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { packDrafts } from './editor/pack-drafts';
import { PackList } from './pack-list';
import { ReceivedPack } from './received-pack';

/** With this many, it is worth saying where they are kept. */
const AN_EVENINGS_WORDS = 100;

const sending = () => import('@/records/packs/pack-sending');

export function PacksScreen(): ReactElement {
  const { t, i18n } = useLingui();
  const packs = usePacks();
  const drafts = packDrafts.useRoutes();
  const [, navigate] = useLocation();
  const starters = useStartersIn(i18n.locale);
  const reader = useOwnLanguage(starters);
  const [fromHomework, mustAskWho] = [useHomeworkPacks(), useMustAskWho()];

  const read = useFragment(packLinkFormat);
  const inLink = useMemo(
    () => (!read || read instanceof Refusal ? null : { pack: read, pictures: [] }),
    [read],
  );
  const code = useSearchParams()[0].get('code');
  const fetching = useQuery({
    queryKey: ['short-pack-link', code],
    queryFn: async () => (await sending()).fetchPack(code ?? ''),
    enabled: code !== null,
    gcTime: 0,
  });
  const reading = useTask(async ([file]: [File, ...File[]]) =>
    (await sending()).readPackFile(file),
  );
  // This screen stays up while the pack's page is fetched, by when the address has lost the link.
  const [opening, setOpening] = useState<SentPack | null>(null);
  const sent = opening ?? reading.result ?? inLink ?? fetching.data;

  if (sent || fetching.isFetching)
    return (
      <Screen title={t`Word packs`} accent="cyan" back="/words" layout="narrow">
        {sent ? (
          <ReceivedPack
            key={JSON.stringify(sent.pack)}
            {...{ sent, packs }}
            onKept={({ id }) => {
              setOpening(sent);
              navigate(`/learn/${id}`, { replace: !reading.result });
            }}
          />
        ) : (
          <p role="status">{t`Loading…`}</p>
        )}
      </Screen>
    );

  return (
    <Screen title={t`Word packs`} accent="cyan" back="/words">
      <Failure error={reading.error ?? fetching.error ?? (read instanceof Refusal ? read : null)} />
      <UnsavedWork routes={drafts} />
      <Row>
        {fetching.error && (
          <Button icon="retry" onClick={() => void fetching.refetch()}>
            {t`Try again`}
          </Button>
        )}
        <ButtonLink look="primary" accent="green" icon="plus" to="/packs/new">
          {t`New pack`}
        </ButtonLink>
        <FileButton label={t`Open a pack file`} accept=".json" onFiles={reading.queue} />
      </Row>
      {packs.length > 0 && <PackList packs={packs} />}
      {!mustAskWho && (
        <PackTiles heading={t`From your homework`} icon="pencil" packs={fromHomework} />
      )}
      <PackTiles
        heading={t`Or try one of these`}
        icon="star"
        packs={starters.map((pack) => inOwnLanguage(pack, reader))}
      />
      {packs.reduce((sum, { entries }) => sum + entries.length, 0) >= AN_EVENINGS_WORDS && (
        <CopyStatus />
      )}
    </Screen>
  );
}

function PackTiles(props: { heading: string; icon: IconName; packs: Pack[] }): ReactElement | null {
  const { heading, icon, packs } = props;
  const summaryOf = usePackSummary();
  if (packs.length === 0) return null;
  return (
    <>
      <h2>{heading}</h2>
      <Tiles>
        {packs.map((pack) => (
          <Tile
            key={pack.id}
            to={`/learn/${pack.id}`}
            icon={icon}
            accent="yellow"
            title={pack.name}
            detail={summaryOf(pack)}
          />
        ))}
      </Tiles>
    </>
  );
}
