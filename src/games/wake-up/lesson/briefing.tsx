import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { READY_MS, timeOf } from '@/engine/wake-up/lesson';
import type { AnyLevelId } from '@/engine/wake-up/level-ids';
import { RankedButton } from '@/shared/scores/ranked-button';
import { useSettings } from '@/shared/settings/settings';
import { Button } from '@/shared/ui/button';
import { focusOnMount } from '@/shared/ui/focus';
import { Panel } from '@/shared/ui/layout';
import { LESSON_TEXTS } from '../lesson-texts';
import styles from './briefing.module.css';
import { PaceSetting } from './pace-setting';

interface BriefingProps {
  levelId: AnyLevelId;
  students: number;
  /** At full speed. Null for an endless lesson. */
  seconds: number | null;
  /** Stands beside the lesson's idea. */
  picture?: ReactNode;
  onStart: () => void;
  onStartRanked: () => Promise<void>;
}

export function Briefing({
  levelId,
  students,
  seconds,
  picture,
  onStart,
  onStartRanked,
}: BriefingProps): ReactElement {
  const { t } = useLingui();
  const title = t(LESSON_TEXTS[levelId].title);
  const idea = t(LESSON_TEXTS[levelId].idea);
  const relaxed = useSettings((settings) => settings.halfSpeed);
  const length = seconds && (timeOf(seconds, { relaxed }) - READY_MS) / 1000;
  return (
    <div className={styles.briefing}>
      <Panel centred accent="yellow" heading={title}>
        <div className={styles.idea}>
          {picture && <div>{picture}</div>}
          <p id="briefing-idea">{idea}</p>
        </div>
        <p className={styles.facts}>
          {length === null
            ? t`${plural(students, { one: '# student', other: '# students' })} · endless`
            : t`${plural(students, { one: '# student', other: '# students' })} · ${plural({ seconds: length }, { one: '# second', other: '# seconds' })}`}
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
            {t`Start`}
          </Button>
          {!relaxed && <RankedButton onStart={onStartRanked} />}
        </div>
      </Panel>
    </div>
  );
}
