import { msg } from '@lingui/core/macro';

export const SLEEPINESS_NAMES = [
  msg`Bright`,
  msg`Calm`,
  msg`Bored`,
  msg`Nodding`,
  msg`Dozing`,
  msg`Snoring`,
];
