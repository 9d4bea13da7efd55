import type { ReactElement } from 'react';
import { useMessages } from '../i18n/translation';
import { playSound } from '../sound/sound';
import { Announcer } from '../ui/layout';
import { useOnChange } from './on-change';
import { URGENT_SECONDS } from './status-bar';

const SPOKEN_AT = [60, 30, URGENT_SECONDS];

/** Ticks through the last seconds, and tells a screen reader the time at a few moments only. */
export function TimeWarnings({ msLeft }: { msLeft: number }): ReactElement {
  const t = useMessages();
  const seconds = Math.ceil(msLeft / 1000);
  useOnChange(seconds, () => seconds > 0 && seconds <= URGENT_SECONDS && playSound('tick'));
  const mark = SPOKEN_AT.find((at) => seconds <= at && seconds > at - 3);
  return <Announcer>{mark ? t.common.secondsLeft(mark) : ''}</Announcer>;
}
