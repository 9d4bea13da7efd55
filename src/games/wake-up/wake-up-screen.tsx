import type { ReactElement } from 'react';
import { WAKE_UP_LEVEL_IDS } from '../../engine/wake-up-levels';
import { pausedLevel } from '../../formats/wake-up-save';
import { useMessages } from '../../i18n/messages';
import { clearResult, lessonStore } from '../../state/wake-up-game';
import { ButtonLink } from '../../ui/button';
import { Bullets, Panel } from '../../ui/layout';
import { Marquee } from '../../ui/marquee';
import { WakeUpSign } from '../../ui/signs/wake-up-sign';
import { Screen } from '../../widgets/screen';
import { UpdateOffer } from '../../widgets/update-offer';
import { WaitingScores } from '../../widgets/waiting-scores';
import { LevelMap } from './level-map';
import { LooksChart } from './looks-chart';
import { PaceSetting } from './pace-setting';

export function WakeUpScreen(): ReactElement {
  const t = useMessages();
  const waiting = lessonStore.use(pausedLevel);
  const unpassed = lessonStore.use(({ bests }) =>
    WAKE_UP_LEVEL_IDS.find(
      (id) => !bests.some(({ levelId, stars }) => levelId === id && stars > 0),
    ),
  );
  return (
    <Screen title={t.wakeUp.title} accent="yellow" menu={{ settings: <PaceSetting /> }}>
      <Marquee sign={<WakeUpSign />} title={t.wakeUp.title} tagline={t.wakeUp.blurb}>
        <ButtonLink
          look="big"
          icon="play"
          to={`/wake-up/${waiting ?? unpassed}`}
          onClick={clearResult}
        >
          {waiting ? t.common.continue : t.common.play}
        </ButtonLink>
      </Marquee>
      <UpdateOffer />
      <WaitingScores under="wake-up" />
      <Panel heading={t.wakeUp.levels} accent="yellow">
        <LevelMap />
      </Panel>
      <Panel heading={t.menu.help}>
        <LooksChart />
        <Bullets items={t.wakeUp.rules} />
        <PaceSetting />
      </Panel>
    </Screen>
  );
}
