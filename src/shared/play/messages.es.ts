import type { en } from './messages';

export const es: typeof en = {
  contest: {
    word: 'Palabra',
    nextWord: 'Siguiente palabra',
    toPodium: 'Ver el podio',
    winners: (names) => (names.length === 1 ? `¡Bravo, ${names[0]}!` : '¡Empate!'),
    reallyEnd: 'No se jugarán más palabras.',
  },
};
