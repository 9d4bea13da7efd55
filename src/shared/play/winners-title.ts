import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

/** What is said over a podium. Nobody wins by scoring nothing. */
export function winnersTitle(
  standings: { name: string; place: number; score: number }[],
): MessageDescriptor {
  const [winner, another] = standings.filter(({ place, score }) => place === 1 && score > 0);
  if (!winner) return msg`Well played!`;
  return another ? msg`It’s a tie!` : msg`Well done, ${{ names: winner.name }}!`;
}
