import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { SecondTermId } from '@/engine/wake-up/level-ids';
import type { LossReason, TermView } from '@/engine/wake-up/second-term/lesson-view';
import { PLANS } from '@/engine/wake-up/second-term/plans';

export const LOSS_TEXTS: Record<LossReason, (names: string) => MessageDescriptor> = {
  idle: () => msg`Your bolts sat full and no more could come, so spend them sooner.`,
  spilled: () => msg`Too many bolts went on students who were wide awake already.`,
  nudged: () => msg`One nudge at a time could not keep up, so try your other tools.`,
  'short-note': () =>
    msg`Your notes reached too few, so wait until more sleepy neighbours link up.`,
  quiet: () => msg`A chatterbox left the green and went quiet, so the neighbours sank.`,
  snored: () => msg`The snoring dragged the neighbours down, so nudge a snorer first.`,
  fumes: () => msg`Clouds dropped on desks that you had not reached in time.`,
  noisy: () => msg`Noise kept turning her round, and no bolts come while she looks.`,
  seen: () => msg`You moved while she was looking, and she took your bolts.`,
  turned: (names) => msg`The noise made her turn round, and she caught ${names}.`,
  close: (names) => msg`So close, but the bell rang before you got to ${names}.`,
};

export function secondTermRules(levelId: SecondTermId): MessageDescriptor[] {
  const [twoStars, threeStars] = PLANS[levelId].targets;
  return [
    msg`Pick a tool, then a desk. On a keyboard, Q, W, E and R pick tools, and numbers pick desks.`,
    msg`Tools cost bolts. You get one every two seconds, and one a second near the end. You can hold five.`,
    msg`Where there is a noise bar, filling it turns the teacher round. She catches anyone asleep, and takes your bolts if you move.`,
    msg`At the bell, every meter must be at the middle line or above.`,
    msg`Each second, a green meter scores 10 and a yellow one 5, unless she is looking.`,
    msg`A pass earns one star. Here, ${twoStars} points earn two, and ${threeStars} earn three.`,
  ];
}

export function secondTermRemark(
  { levelId, fault, stars }: TermView,
  sleepers: string,
): MessageDescriptor[] {
  if (fault) return [LOSS_TEXTS[fault](sleepers)];
  const nextTarget = PLANS[levelId].targets[stars - 1];
  return nextTarget === undefined ? [] : [msg`Next star at ${nextTarget} points.`];
}
