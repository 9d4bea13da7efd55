import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { Refusal } from '../../../shared/files/refusal';
import { ConfirmButton } from '../../../shared/forms/confirm-button';
import { Failure } from '../../../shared/forms/failure';
import { Screen } from '../../../shared/screen/screen';
import { useFragment } from '../../../shared/sharing/use-fragment';
import { BackupReminder } from '../../../shared/storage/backup-reminder';
import { UnsavedWork } from '../../../shared/storage/unsaved-work';
import { Button, ButtonLink } from '../../../shared/ui/button';
import { Columns, Panel, Row } from '../../../shared/ui/layout';
import { Tile, Tiles } from '../../../shared/ui/tiles';
import { packLinkFormat, type SharedPack } from '../link-formats';

import { languageName } from './any-language';
import { useMessages } from './messages';
import { packDrafts } from './pack-drafts';
import { packSize, type Pack } from './pack-record';
import { deletePack, playRoute, usePacks, useStarterPacks } from './packs';
import styles from './packs-screen.module.css';
import { ReceivedPack } from './received-pack';
import { SharePack } from './share-pack';

export function PacksScreen(): ReactElement {
  const { packs: t, common, sharing, language } = useMessages();
  const packs = usePacks();
  const inAddress = useFragment(packLinkFormat);
  // This screen stays up while the pack's page is fetched, by when the address has lost its fragment.
  const [opening, setOpening] = useState<SharedPack | null>(null);
  const received = opening ?? inAddress;
  const [, navigate] = useLocation();
  const starters = useStarterPacks().filter((pack) => pack.language === language);
  const [shared, share] = useState<Pack | null>(null);

  if (received && !(received instanceof Refusal))
    return (
      <Screen title={t.title} accent="cyan" back="/words" layout="narrow">
        <ReceivedPack
          key={JSON.stringify(received)}
          received={received}
          packs={packs}
          onKept={({ id }) => {
            setOpening(received);
            navigate(`/learn/${id}`, { replace: true });
          }}
        />
      </Screen>
    );

  return (
    <Screen title={t.title} accent="cyan" back="/words">
      <Failure error={received} />
      <UnsavedWork routes={packDrafts.useRoutes()} />
      <Tiles>
        <Tile to="/packs/new" icon="plus" accent="green" title={t.new} detail={t.newDetail} />
      </Tiles>
      <Columns>
        {packs.map((pack) => (
          <Panel key={pack.id} accent="cyan" aria-label={pack.name}>
            <h2>
              <Link className={styles.name} href={`/learn/${pack.id}`}>
                {pack.name}
              </Link>
            </h2>
            <p>
              <span>{t.words(pack.entries.length)}</span> · {languageName(pack.language, language)}
            </p>
            <Row>
              <Button look="primary" icon="play" onClick={() => navigate(playRoute(pack))}>
                {common.play}
              </Button>
              <ButtonLink icon="grid" to={`/learn/${pack.id}`}>
                {t.open}
              </ButtonLink>
              <Button icon="share" aria-haspopup="dialog" onClick={() => share(pack)}>
                {sharing.share}
              </Button>
              <ButtonLink icon="pencil" to={`/packs/${pack.id}`}>
                {t.edit}
              </ButtonLink>
              <ConfirmButton
                small
                label={t.delete(pack.name)}
                question={t.reallyDelete(pack.name)}
                onConfirm={() => deletePack(pack)}
              />
            </Row>
          </Panel>
        ))}
      </Columns>
      <h2>{t.starters}</h2>
      <Tiles>
        {starters.map(({ id, name, entries }) => (
          <Tile
            key={id}
            to={`/learn/${id}`}
            icon="star"
            accent="yellow"
            title={name}
            detail={t.words(entries.length)}
          />
        ))}
      </Tiles>
      <BackupReminder of={packs.map(packSize)} much={100} />
      {shared && <SharePack pack={shared} onClose={() => share(null)} />}
    </Screen>
  );
}
