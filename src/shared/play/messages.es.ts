import type { en } from './messages';

export const es: typeof en = {
  answering: {
    check: 'Comprobar',
    noIdea: 'Ni idea',
    specialLetters: 'Letras especiales',
  },
  contest: {
    word: 'Palabra',
    nextWord: 'Siguiente palabra',
    toPodium: 'Ver el podio',
    winners: (names) => (names.length === 1 ? `¡Bravo, ${names[0]}!` : '¡Empate!'),
    reallyEnd: 'No se jugarán más palabras.',
  },
};
