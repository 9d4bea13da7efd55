import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { packLinkFormat } from '../../../formats/link-formats';
import type { Pack } from '../../../formats/pack-record';
import { Refusal } from '../../../formats/refusal';
import { useMessages } from '../../../i18n/messages';
import { deletePack, usePacks } from '../../../state/packs';
import { Button, ButtonLink } from '../../../ui/button';
import { Columns, Panel, Row } from '../../../ui/layout';
import { Tile, Tiles } from '../../../ui/tiles';
import { BackupReminder } from '../../../widgets/backup-reminder';
import { ConfirmButton } from '../../../widgets/confirm-button';
import { Failure } from '../../../widgets/failure';
import { Screen } from '../../../widgets/screen';
import { UnsavedWork } from '../../../widgets/unsaved-work';
import { useFragment } from '../use-fragment';
import { ReceivedPack } from './received-pack';
import { SharePack } from './share-pack';

export function PacksScreen(): ReactElement {
  const { packs: t, common, sharing } = useMessages();
  const packs = usePacks();
  const received = useFragment(packLinkFormat);
  const [, navigate] = useLocation();
  const play = ({ id }: Pack): void => navigate(`/learn/${id}/hangman`);
  const [shared, share] = useState<Pack | null>(null);

  return (
    <Screen title={t.title} accent="cyan" back="/words">
      {received instanceof Refusal ? (
        <Failure error={received} />
      ) : (
        received && <ReceivedPack received={received} packs={packs} onPlay={play} />
      )}
      <UnsavedWork under="/packs/" />
      <Tiles>
        <Tile to="/packs/new" icon="plus" accent="green" title={t.new} detail={t.newDetail} />
      </Tiles>
      <Columns>
        {packs.map((pack) => (
          <Panel key={pack.id} accent="cyan" heading={pack.name} aria-label={pack.name}>
            <p>{t.words(pack.entries.length)}</p>
            <Row>
              <Button look="primary" icon="play" onClick={() => play(pack)}>
                {common.play}
              </Button>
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
      <BackupReminder />
      {shared && <SharePack pack={shared} onClose={() => share(null)} />}
    </Screen>
  );
}
