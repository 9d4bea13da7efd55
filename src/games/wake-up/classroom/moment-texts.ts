import { msg } from '@lingui/core/macro';

export const MOMENT_TEXTS = {
  ready: msg`Get ready!`,
  lesson: msg`Wake them up!`,
  glance: msg`She’s about to look!`,
  glanced: msg`Phew!`,
  film: msg`Film time!`,
  'hush-coming': msg`Get ready to stop…`,
  hush: msg`Shh! No taps!`,
  watching: msg`Sit still!`,
  'final-push': msg`Double bolts!`,
};
