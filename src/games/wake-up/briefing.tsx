import type { ReactElement } from 'react';
import { READY_MS, timeOf } from '../../engine/wake-up/lesson';
import { levelOf, type WakeUpLevelId } from '../../engine/wake-up/levels';
import { RankedButton } from '../../shared/scores/ranked-button';
import { useSettings } from '../../shared/settings/settings';
import { Button } from '../../shared/ui/button';
import { focusOnMount } from '../../shared/ui/focus';
import { Panel } from '../../shared/ui/layout';
import styles from './briefing.module.css';
import { startRankedLevel } from './lesson-store';
import { useMessages } from './messages';
import { PaceSetting } from './pace-setting';

export function Briefing({
  levelId,
  onStart,
}: {
  levelId: WakeUpLevelId;
  onStart: () => void;
}): ReactElement {
  const t = useMessages().wakeUp;
  const { title, idea } = t.lessons[levelId];
  const { energies, seconds } = levelOf(levelId);
  const relaxed = useSettings((settings) => settings.halfSpeed);
  return (
    <div className={styles.briefing}>
      <Panel centred accent="yellow" heading={title}>
        <p id="briefing-idea">{idea}</p>
        <p className={styles.facts}>
          {t.facts(energies.length, seconds && (timeOf(seconds, { relaxed }) - READY_MS) / 1000)}
        </p>
        <div className={styles.controls}>
          <PaceSetting brief />
          <Button
            look="primary"
            accent="green"
            icon="play"
            aria-describedby="briefing-idea"
            ref={focusOnMount}
            onClick={onStart}
          >
            {t.start}
          </Button>
          {!relaxed && <RankedButton onStart={() => startRankedLevel(levelId)} />}
        </div>
      </Panel>
    </div>
  );
}
