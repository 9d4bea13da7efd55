import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { ROOM_WAYS } from '@/engine/room/words/word-deal';
import { GENTLE_FIGURES } from '@/engine/settings';
import { withUsualTime } from '@/features/rooms/hosting/plan';
import { leftOutBy } from '@/games/study/why-not';
import { usePacksToPick } from '@/records/packs/packs';
import { Choices } from '@/shared/forms/choices';
import { useWayNames } from '@/shared/questions/way-names';
import { FIGURE_NAMES } from '@/shared/settings/figure-names';
import { Aside } from '@/shared/ui/layout';
import type { OptionsProps } from '../room-game';
import { WordSourceChoice } from '../word-source';
import { wayOf } from './ways';

export function WordOptions({
  game,
  plan,
  onChange,
  ways = ROOM_WAYS,
}: OptionsProps): ReactElement {
  const { t, i18n } = useLingui();
  const nameOfWay = useWayNames();
  const way = wayOf(plan);
  // From those that are read already: reading it alone would blank the form as she chooses.
  const pack = usePacksToPick(i18n.locale, plan.packId).find(({ id }) => id === plan.packId);
  const leftOut = useMemo(
    () => pack && way !== 'mix' && way !== 'pick' && leftOutBy(pack, way, i18n),
    [pack, way, i18n],
  );
  return (
    <>
      <Choices
        label={t`Way to play`}
        options={ways.filter((one) => one !== 'reverse' || way === 'recall' || way === one)}
        nameOf={nameOfWay}
        value={way}
        onChange={(chosen) => onChange(withUsualTime({ ...plan, way: chosen }, game))}
      />
      {leftOut && <Aside>{leftOut}</Aside>}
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
