import type { en } from './messages';

export const es: typeof en = {
  paper: {
    print: 'Imprimir',
    detail: 'En negro sobre blanco, para A4 o carta.',
  },
};
