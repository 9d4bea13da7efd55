import type { ReactElement } from 'react';
import { boardId } from '../../engine/ranking';
import { ALL_LEVEL_IDS, isSecondTerm, SECOND_TERM_IDS } from '../../engine/wake-up/level-ids';
import { WaitingScores } from '../../shared/scores/waiting-scores';
import { Screen } from '../../shared/screen/screen';
import { UpdateOffer } from '../../shared/screen/update-offer';
import { ButtonLink } from '../../shared/ui/button';
import { Bullets, Panel } from '../../shared/ui/layout';
import { Marquee } from '../../shared/ui/marquee';
import { LevelMap } from './level-map';
import { LooksChart } from './looks-chart';
import { useMessages } from './messages';
import { PaceSetting } from './pace-setting';
import { clearResult, isPassed, useBests, useBothTerms } from './progress';
import { pausedLevel } from './term-save';
import { WakeUpSign } from './wake-up-sign';
import { StudentCard } from './you/student-card';

export function WakeUpScreen(): ReactElement {
  const t = useMessages();
  const waiting = useBothTerms().map(pausedLevel).find(Boolean);
  const bests = useBests();
  // Whoever has begun the second term goes on with it. Detention cannot be passed, so it comes last.
  const order = [
    ...(bests.some(({ levelId }) => isSecondTerm(levelId)) ? SECOND_TERM_IDS : []),
    ...ALL_LEVEL_IDS,
  ];
  const unpassed = order.find((id) => id !== 'detention' && !isPassed(id, bests)) ?? 'detention';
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
        boards={ALL_LEVEL_IDS.map((id) => ({
          id: boardId.wakeUp(id),
          name: t.wakeUp.levelName(id),
        }))}
      />
      <StudentCard />
      <Panel heading={t.wakeUp.levels} accent="yellow">
        <LevelMap />
      </Panel>
      <Panel heading={t.wakeUp.firstTermRules}>
        <LooksChart />
        <Bullets items={t.wakeUp.rules} />
        <PaceSetting />
      </Panel>
    </Screen>
  );
}
