import { useMemo, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { WAYS } from '../../../engine/words/cards';
import { STUDY_WAYS, type StudyWay } from '../../../engine/words/study';
import { hasServer } from '../../../shared/browser/server';
import { Screen } from '../../../shared/screen/screen';
import { NOTEBOOK } from '../../../shared/settings/settings-save';
import { DeviceSupports } from '../../../shared/settings/support-controls';
import { useHasVoice } from '../../../shared/sound/speech';
import { Button, ButtonLink } from '../../../shared/ui/button';
import { focusOnMount } from '../../../shared/ui/focus';
import { Panel, Row } from '../../../shared/ui/layout';
import { Tile, Tiles } from '../../../shared/ui/tiles';
import type { Pack } from '../packs/pack-record';
import { isStarter, playRoute } from '../packs/packs';
import { SharePack } from '../packs/share-pack';
import { useMessages } from './messages';
import { Standings, WordsByStanding } from './standings';
import { whyNot } from './why-not';
import { WithPack, type Learnable } from './with-pack';

const LOOKS = {
  spell: { icon: 'pencil', accent: 'cyan' },
  unscramble: { icon: 'retry', accent: 'orange' },
  match: { icon: 'grid', accent: 'pink' },
  hangman: { icon: 'letters', accent: 'yellow' },
  practice: { icon: 'calendar', accent: 'green' },
} as const;

export function LearnScreen(): ReactElement {
  return <WithPack>{(pack) => <PackPage pack={pack} />}</WithPack>;
}

/** A pack's own page: how much of it is known, its ways to play, and the teacher's tools. */
function PackPage({ pack }: { pack: Learnable }): ReactElement {
  const t = useMessages();
  const [, navigate] = useLocation();
  const { id, name, entries, language } = pack;
  const reasons = useMemo(
    () => new Map(STUDY_WAYS.map((way) => [way, whyNot(pack, way, t)])),
    [pack, t],
  );
  // Asking now has the device's voices listed by the time that Spell needs one.
  useHasVoice(language);
  const tileFor = (way: StudyWay): ReactElement => (
    <Tile
      key={way}
      to={`/learn/${id}/${way}`}
      {...LOOKS[way]}
      {...(reasons.get(way) && { icon: 'lock', accent: 'violet' })}
      title={t.learn.ways[way].title}
      detail={reasons.get(way) ?? t.learn.ways[way].detail}
    />
  );

  return (
    <Screen
      title={name}
      accent="cyan"
      layout="narrow"
      back={id === NOTEBOOK ? '/notebook' : '/packs'}
      menu={{ settings: <DeviceSupports fromPack={pack.supports} /> }}
    >
      <Panel centred accent="cyan">
        <Standings pack={pack} />
        {entries.length > 0 && (
          <Button
            look="big"
            icon="play"
            ref={focusOnMount}
            onClick={() => navigate(playRoute(pack))}
          >
            {t.common.play}
          </Button>
        )}
      </Panel>
      <Tiles>{WAYS.map(tileFor)}</Tiles>
      <Tiles>{tileFor('practice')}</Tiles>
      <Panel>
        {id !== NOTEBOOK && <PackTools pack={pack} />}
        <WordsByStanding pack={pack} />
      </Panel>
    </Screen>
  );
}

function PackTools({ pack }: { pack: Pack }): ReactElement {
  const t = useMessages();
  const [sharing, setSharing] = useState(false);
  return (
    <Row>
      <Button icon="share" aria-haspopup="dialog" onClick={() => setSharing(true)}>
        {t.sharing.share}
      </Button>
      <ButtonLink icon="print" to={`/learn/${pack.id}/print`}>
        {t.learn.print}
      </ButtonLink>
      <ButtonLink icon="mail" to={`/homework/new?pack=${pack.id}`}>
        {t.learn.setHomework}
      </ButtonLink>
      {hasServer && (
        <ButtonLink icon="phone" to={`/rooms?pack=${pack.id}`}>
          {t.learn.playInRoom}
        </ButtonLink>
      )}
      {!isStarter(pack.id) && (
        <ButtonLink icon="pencil" to={`/packs/${pack.id}`}>
          {t.packs.edit}
        </ButtonLink>
      )}
      {sharing && <SharePack pack={pack} onClose={() => setSharing(false)} />}
    </Row>
  );
}
