import { msg } from '@lingui/core/macro';

export const WAKE_UP_LOOKS = [
  msg`Bright`,
  msg`Calm`,
  msg`Bored`,
  msg`Nodding`,
  msg`Dozing`,
  msg`Snoring`,
];
