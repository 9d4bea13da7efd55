export const en = {
  tooOld:
    'This browser is too old for Neon Recess. Use Safari 15.4, Chrome 100, Firefox 102 or later.',
};
