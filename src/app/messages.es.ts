import type { en } from './messages';

export const es: typeof en = {
  tooOld:
    'Este navegador es demasiado antiguo. Usa Safari 15.4, Chrome 100, Firefox 102 o posterior.',
};
