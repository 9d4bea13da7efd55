import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { boardId } from '@/engine/ranking';
import { ALL_LEVEL_IDS } from '@/engine/wake-up/level-ids';
import { nextLevel, usePausedLevel, clearResult, useBests } from '@/records/wake-up/progress';
import { WaitingScores } from '@/shared/scores/waiting-scores';
import { Screen } from '@/shared/screen/screen';
import { UpdateOffer } from '@/shared/screen/update-offer';
import { ButtonLink } from '@/shared/ui/button';
import { Bullets, Panel } from '@/shared/ui/layout';
import { Marquee } from '@/shared/ui/marquee';
import { Tile } from '@/shared/ui/tiles';
import { FIRST_TERM_RULES } from '../first-term-rules';
import { PaceSetting } from '../lesson/pace-setting';
import { levelName } from '../lesson-texts';
import { WakeUpSign } from '../wake-up-sign';
import { LevelMap } from './level-map';
import { SleepinessChart } from './sleepiness-chart';

export function WakeUpScreen(): ReactElement {
  const { t } = useLingui();
  const [waiting, bests] = [usePausedLevel(), useBests()];
  return (
    <Screen title={t`Hey! Wake Up!`} accent="yellow" menu={{ settings: <PaceSetting /> }}>
      <Marquee
        sign={<WakeUpSign />}
        title={t`Hey! Wake Up!`}
        tagline={t`Keep the class awake until the teacher turns round.`}
      >
        <ButtonLink
          look="big"
          icon="play"
          to={`/wake-up/${waiting ?? nextLevel(bests)}`}
          onClick={clearResult}
        >
          {waiting ? t`Continue` : t`Play`}
        </ButtonLink>
      </Marquee>
      <UpdateOffer />
      <WaitingScores
        boards={ALL_LEVEL_IDS.map((id) => ({
          id: boardId.wakeUp(id),
          name: t(levelName(id)),
        }))}
      />
      <Tile
        to="/wake-up/words"
        icon="bolt"
        accent="cyan"
        title={t`Wake Up with words`}
        detail={t`Right answers keep the class awake. Play it on any pack or category.`}
      />
      <Panel heading={t`Levels`} accent="yellow">
        <LevelMap />
      </Panel>
      <Panel heading={t`How to play the first term`}>
        <SleepinessChart />
        <Bullets items={FIRST_TERM_RULES.map((line) => t(line))} />
      </Panel>
    </Screen>
  );
}
