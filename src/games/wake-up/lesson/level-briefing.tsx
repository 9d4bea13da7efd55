import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { isSecondTerm, type AnyLevelId } from '@/engine/wake-up/level-ids';
import { tapRateOf } from '@/engine/wake-up/tap-rate';
import { RankedButton } from '@/shared/scores/ranked-button';
import { useSettings } from '@/shared/settings/settings';
import { LESSON_TEXTS } from '../lesson-texts';
import { Briefing } from './briefing';
import { kindsAmong } from './student-kinds';

interface LevelBriefingProps {
  levelId: AnyLevelId;
  students: readonly { who: number }[];
  /** At full speed. Null for an endless lesson. */
  seconds: number | null;
  picture?: ReactNode;
  onStart: () => void;
  onStartRanked: () => Promise<void>;
}

export function LevelBriefing(props: LevelBriefingProps): ReactElement {
  const { t } = useLingui();
  const { levelId, students, seconds, picture, onStart, onStartRanked } = props;
  const relaxed = useSettings((settings) => settings.halfSpeed);
  const taps = isSecondTerm(levelId) ? null : tapRateOf(levelId, relaxed);
  const length = seconds && seconds * (relaxed ? 2 : 1);
  const size =
    length === null
      ? t`${plural({ students: students.length }, { one: '# student', other: '# students' })} · endless`
      : t`${plural({ students: students.length }, { one: '# student', other: '# students' })} · ${plural({ seconds: length }, { one: '# second', other: '# seconds' })}`;
  const rate =
    taps &&
    t`Needs ${plural({ taps: Math.ceil(taps) }, { one: '# tap', other: '# taps' })} a second`;
  return (
    <Briefing
      title={t(LESSON_TEXTS[levelId].title)}
      idea={t(LESSON_TEXTS[levelId].idea)}
      kinds={kindsAmong(students, levelId)}
      facts={rate ? [size, rate] : [size]}
      {...{ picture, onStart }}
    >
      {!relaxed && <RankedButton onStart={onStartRanked} />}
    </Briefing>
  );
}
