import { msg } from '@lingui/core/macro';

export const CLASSMATES_TIPS = [
  msg`Start with A, E and O: nearly every name has one.`,
  msg`Then try N, R, L and S.`,
  msg`Count the slots. The given name comes first.`,
  msg`Say each name aloud once you have it. It will stick.`,
];
