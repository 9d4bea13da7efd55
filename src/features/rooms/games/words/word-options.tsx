import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { ROOM_WAYS } from '@/engine/room/words/word-deal';
import { GENTLE_FIGURES } from '@/engine/settings';
import { withUsualTime } from '@/features/rooms/hosting/plan';
import { WordSourceChoice } from '@/features/rooms/hosting/word-source';
import { Choices } from '@/shared/forms/choices';
import { useWayNames } from '@/shared/questions/way-names';
import { FIGURE_NAMES } from '@/shared/settings/figure-names';
import type { OptionsProps } from '../room-game';
import { wayOf } from './ways';

export function WordOptions({ game, plan, onChange }: OptionsProps): ReactElement {
  const { t } = useLingui();
  const nameOfWay = useWayNames();
  return (
    <>
      <Choices
        label={t`Way to play`}
        options={ROOM_WAYS}
        nameOf={nameOfWay}
        value={wayOf(plan)}
        onChange={(way) => onChange(withUsualTime({ ...plan, way }, game))}
      />
      <WordSourceChoice {...{ game, plan, onChange }} />
    </>
  );
}

export function FigureOption({ plan, onChange }: OptionsProps): ReactNode {
  const { t } = useLingui();
  if (!['hangman', 'mix'].includes(wayOf(plan))) return null;
  return (
    <Choices
      label={t`Figure`}
      options={[...GENTLE_FIGURES, 'gallows'] as const}
      nameOf={(figure) => t(FIGURE_NAMES[figure])}
      value={plan.figure}
      onChange={(figure) => onChange({ ...plan, figure })}
    />
  );
}
