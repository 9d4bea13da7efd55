import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { CopyStatus } from '@/records/copies/copy-status';
import { languageName } from '@/records/packs/any-language';
import { packLinkFormat, type SharedPack } from '@/records/packs/pack-link-format';
import { type Pack } from '@/records/packs/pack-record';
import { playRoute, usePacks, useStarterPacks } from '@/records/packs/packs';
import { SharePack } from '@/records/packs/share-pack';
import { Refusal } from '@/shared/files/refusal';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { Screen } from '@/shared/screen/screen';
import { useFragment } from '@/shared/sharing/use-fragment';
import { UnsavedWork } from '@/shared/storage/unsaved-work';
import { Button, ButtonLink } from '@/shared/ui/button';
import { Columns, Panel, Row } from '@/shared/ui/layout';
import { Tile, Tiles } from '@/shared/ui/tiles';

import { deletePack } from './delete-pack';
import { packDrafts } from './editor/pack-drafts';
import styles from './packs-screen.module.css';
import { ReceivedPack } from './received-pack';

/** With this many, it is worth saying where they are kept. */
const AN_EVENINGS_WORDS = 100;

export function PacksScreen(): ReactElement {
  const { t, i18n } = useLingui();
  const packs = usePacks();
  const inAddress = useFragment(packLinkFormat);
  // This screen stays up while the pack's page is fetched, by when the address has lost its fragment.
  const [opening, setOpening] = useState<SharedPack | null>(null);
  const received = opening ?? inAddress;
  const [, navigate] = useLocation();
  const starters = useStarterPacks().filter((pack) => pack.language === i18n.locale);
  const [shared, share] = useState<Pack | null>(null);

  if (received && !(received instanceof Refusal))
    return (
      <Screen title={t`Word packs`} accent="cyan" back="/words" layout="narrow">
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
    <Screen title={t`Word packs`} accent="cyan" back="/words">
      <Failure error={received} />
      <UnsavedWork routes={packDrafts.useRoutes()} />
      <Tiles>
        <Tile
          to="/packs/new"
          icon="plus"
          accent="green"
          title={t`New pack`}
          detail={t`Type, paste or open a spelling list. Then play it, or send it to a class with a QR code.`}
        />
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
              <span>{t`${plural({ words: pack.entries.length }, { one: '# word', other: '# words' })}`}</span>{' '}
              · {languageName(pack.language, i18n.locale)}
            </p>
            <Row>
              <Button look="primary" icon="play" onClick={() => navigate(playRoute(pack))}>
                {t`Play`}
              </Button>
              <Button icon="share" aria-haspopup="dialog" onClick={() => share(pack)}>
                {t`Share`}
              </Button>
              <ButtonLink icon="pencil" to={`/packs/${pack.id}`}>
                {t`Edit`}
              </ButtonLink>
              <ConfirmButton
                small
                label={t`Delete ${{ name: pack.name }}`}
                question={t`Delete ${{ name: pack.name }} and its words? Your data can bring it back for 30 days.`}
                onConfirm={() => deletePack(pack)}
              />
            </Row>
          </Panel>
        ))}
      </Columns>
      <h2>{t`Or try one of these`}</h2>
      <Tiles>
        {starters.map(({ id, name, entries }) => (
          <Tile
            key={id}
            to={`/learn/${id}`}
            icon="star"
            accent="yellow"
            title={name}
            detail={t`${plural({ words: entries.length }, { one: '# word', other: '# words' })}`}
          />
        ))}
      </Tiles>
      {packs.flatMap(({ entries }) => entries).length >= AN_EVENINGS_WORDS && <CopyStatus />}
      {shared && <SharePack pack={shared} onClose={() => share(null)} />}
    </Screen>
  );
}
