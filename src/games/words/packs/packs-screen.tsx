import { useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { Refusal } from '../../../shared/files/refusal';
import { ConfirmButton } from '../../../shared/forms/confirm-button';
import { Failure } from '../../../shared/forms/failure';
import { Screen } from '../../../shared/screen/screen';
import { BackupReminder } from '../../../shared/storage/backup-reminder';
import { UnsavedWork } from '../../../shared/storage/unsaved-work';
import { Button, ButtonLink } from '../../../shared/ui/button';
import { Columns, Panel, Row } from '../../../shared/ui/layout';
import { Tile, Tiles } from '../../../shared/ui/tiles';
import { packLinkFormat } from '../link-formats';
import { useFragment } from '../use-fragment';
import { languageName } from './any-language';
import { useMessages } from './messages';
import { packSize, type Pack } from './pack-record';
import { deletePack, usePacks } from './packs';
import { ReceivedPack } from './received-pack';
import { SharePack } from './share-pack';

export function PacksScreen(): ReactElement {
  const { packs: t, common, sharing, language } = useMessages();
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
            <p>
              <span>{t.words(pack.entries.length)}</span> · {languageName(pack.language, language)}
            </p>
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
      <BackupReminder of={packs.map(packSize)} much={100} />
      {shared && <SharePack pack={shared} onClose={() => share(null)} />}
    </Screen>
  );
}
