import type { FunctionComponent } from 'react';
import * as v from 'valibot';
import type { RoomView } from '@/engine/room/room-view';

/** Gives a stage or a phone the view's `round`, typed as its rules describe it. */
export function withRound<Round, Props extends { view: RoomView }>(
  { detailSchema }: { detailSchema: v.GenericSchema<Round> },
  Screen: FunctionComponent<NoInfer<Props & { round: Round }>>,
): FunctionComponent<Props> {
  return function WithRound(props) {
    const round: unknown = props.view.round;
    return v.is(detailSchema, round) && <Screen {...props} round={round} />;
  };
}
