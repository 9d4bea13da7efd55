import type { ReactElement } from 'react';
import { boardId } from '../../engine/ranking';
import { WAKE_UP_LEVEL_IDS } from '../../engine/wake-up/levels';
import { WaitingScores } from '../../shared/scores/waiting-scores';
import { Screen } from '../../shared/screen/screen';
import { UpdateOffer } from '../../shared/screen/update-offer';
import { ButtonLink } from '../../shared/ui/button';
import { Bullets, Panel } from '../../shared/ui/layout';
import { Marquee } from '../../shared/ui/marquee';
import { clearResult, lessonStore } from './lesson-store';
import { LevelMap } from './level-map';
import { LooksChart } from './looks-chart';
import { useMessages } from './messages';
import { PaceSetting } from './pace-setting';
import { pausedLevel } from './wake-up-save';
import { WakeUpSign } from './wake-up-sign';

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
      <WaitingScores
        boards={WAKE_UP_LEVEL_IDS.map((id) => ({
          id: boardId.wakeUp(id),
          name: t.wakeUp.levelName(id),
        }))}
      />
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
