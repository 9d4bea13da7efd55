import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { playSound } from '@/shared/sound/sound';
import { Announcer } from '@/shared/ui/layout';
import { useOnChange } from './on-change';
import { URGENT_SECONDS } from './status-bar';

const SPOKEN_AT = [60, 30, URGENT_SECONDS];

/** Ticks through the last seconds, and tells a screen reader the time at a few moments only. */
export function TimeWarnings({ msLeft }: { msLeft: number }): ReactElement {
  const { t } = useLingui();
  const seconds = Math.ceil(msLeft / 1000);
  useOnChange(seconds, () => seconds > 0 && seconds <= URGENT_SECONDS && playSound('tick'));
  const mark = SPOKEN_AT.find((at) => seconds <= at && seconds > at - 3);
  return (
    <Announcer>
      {mark ? t`${plural({ seconds: mark }, { one: '# second', other: '# seconds' })} left` : ''}
    </Announcer>
  );
}
