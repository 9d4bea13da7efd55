import { msg } from '@lingui/core/macro';

export const FIRST_TERM_RULES = [
  msg`Everyone gets sleepier every second. Tap a student, or press the number on their desk, to wake them a little.`,
  msg`When the teacher turns round, every meter must be at the middle line or above.`,
  msg`Each second, you score 10 points for every student who is awake.`,
  msg`A pass earns one star. 60% of the possible points earns two, and 90% earns three.`,
];
