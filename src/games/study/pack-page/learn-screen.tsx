import { useLingui } from '@lingui/react/macro';
import { useMemo, useState, type ReactElement } from 'react';
import { PACK_WAYS, type PackWay } from '@/engine/study/study';
import { isFromHomework, isStarter } from '@/records/packs/pack-ids';
import type { Pack } from '@/records/packs/pack-record';
import { playRoute } from '@/records/packs/packs';
import { SharePack } from '@/records/packs/share-pack';
import { hasServer } from '@/shared/browser/server';
import { WAY_DETAILS } from '@/shared/questions/boards';
import { lazyPart } from '@/shared/screen/lazy';
import { Screen } from '@/shared/screen/screen';
import { NOTEBOOK } from '@/shared/settings/settings-save';
import { DeviceSupports } from '@/shared/settings/support-controls';
import { useSpeechAfterPress } from '@/shared/sound/speech';
import { Button, ButtonLink } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { Tile, Tiles } from '@/shared/ui/tiles';
import { leftOutBy, whyNot } from '../why-not';
import { WithPack, type Learnable } from '../with-pack';
import { Directions, Standings, WordsByStanding } from './standings';

const FixHomework = lazyPart(
  async () => (await import('@/records/homework/fix-homework')).FixHomework,
  { optional: true, prefetch: false },
);

export function LearnScreen(): ReactElement {
  return <WithPack>{(pack) => <PackPage pack={pack} />}</WithPack>;
}

/** A pack's own page: how much of it is known, its ways to play, and the teacher's tools. */
function PackPage({ pack }: { pack: Learnable }): ReactElement {
  const { t, i18n } = useLingui();
  const { id, name, language } = pack;
  const [reasons, leftOut] = useMemo(() => {
    const byWay = (say: typeof whyNot) =>
      new Map(PACK_WAYS.map((way) => [way, say(pack, way, i18n)]));
    return [byWay(whyNot), byWay(leftOutBy)];
  }, [pack, i18n]);
  useSpeechAfterPress(language);
  const hasTools = id !== NOTEBOOK && !isFromHomework(id);
  const isOwn = hasTools && !isStarter(id);
  const tools = (
    <Panel>
      <WordsByStanding pack={pack}>{hasTools && <PackTools pack={pack} />}</WordsByStanding>
    </Panel>
  );
  const routeTo = (way: PackWay): string => `/learn/${id}/${way}`;
  const lead = PACK_WAYS.find((way) => routeTo(way) === playRoute(pack) && !reasons.get(way));
  const tileFor = (way: PackWay): ReactElement => (
    <Tile
      key={way}
      to={routeTo(way)}
      icon={WAY_DETAILS[way].icon}
      accent={WAY_DETAILS[way].accent}
      {...(reasons.get(way) && { icon: 'lock', accent: 'violet' })}
      title={t(WAY_DETAILS[way].title)}
      detail={reasons.get(way) ?? t(WAY_DETAILS[way].detail)}
    >
      {leftOut.get(way) && <p>{leftOut.get(way)}</p>}
      {way === 'recall' && !reasons.get('reverse') && <Directions pack={pack} />}
    </Tile>
  );

  return (
    <Screen
      title={name}
      accent="cyan"
      layout="narrow"
      back={id === NOTEBOOK ? '/notebook' : hasTools ? '/packs' : '/me'}
      menu={{ settings: <DeviceSupports fromPack={pack.supports} /> }}
    >
      {isOwn && <FixHomework pack={pack} />}
      <Panel centred accent="cyan">
        <Standings pack={pack} />
        {lead && (
          <ButtonLink look="big" icon="play" ref={focusOnMount} to={routeTo(lead)}>
            {t`Play ${{ way: t(WAY_DETAILS[lead].title) }}`}
          </ButtonLink>
        )}
        {lead && leftOut.get(lead) && <p>{leftOut.get(lead)}</p>}
      </Panel>
      {/* Whoever has just saved a pack has come to set it, print it or put it on the board. */}
      {isOwn && tools}
      <Tiles>
        {PACK_WAYS.filter((way) => way !== lead && !WAY_DETAILS[way].partOf).map(tileFor)}
      </Tiles>
      {!isOwn && tools}
    </Screen>
  );
}

function PackTools({ pack }: { pack: Pack }): ReactElement {
  const { t } = useLingui();
  const [sharing, setSharing] = useState(false);
  return (
    <>
      <Button icon="share" aria-haspopup="dialog" onClick={() => setSharing(true)}>
        {t`Share`}
      </Button>
      <ButtonLink icon="print" to={`/learn/${pack.id}/print`}>
        {t`Print`}
      </ButtonLink>
      <ButtonLink icon="mail" to={`/homework/new?pack=${pack.id}`}>
        {t`Set as homework`}
      </ButtonLink>
      <ButtonLink icon="board" to={`/board?pack=${pack.id}`}>
        {t`On the board`}
      </ButtonLink>
      {hasServer && (
        <ButtonLink icon="phone" to={`/rooms?pack=${pack.id}`}>
          {t`Play in a room`}
        </ButtonLink>
      )}
      {!isStarter(pack.id) && (
        <ButtonLink icon="pencil" to={`/packs/${pack.id}`}>
          {t`Edit`}
        </ButtonLink>
      )}
      {sharing && <SharePack pack={pack} onClose={() => setSharing(false)} />}
    </>
  );
}
