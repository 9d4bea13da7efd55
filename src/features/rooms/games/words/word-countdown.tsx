import type { ReactElement } from 'react';
import { Countdown } from '@/features/rooms/countdown';
import { useWayNames } from '@/shared/questions/way-names';
import type { CountdownProps } from '../room-game';
import { LookAtIt } from './dictation';

/** It names the kind of question that is coming. */
export function WordCountdown(props: CountdownProps): ReactElement {
  const nameOfWay = useWayNames();
  const { view } = props;
  const kind = view.countdown?.kind;
  return (
    <Countdown {...props} title={kind && nameOfWay(kind)} needsProjector={kind === 'spell'}>
      {view.role === 'host' && view.dictation && <LookAtIt card={view.dictation} />}
    </Countdown>
  );
}
