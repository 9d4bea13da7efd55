import type { en } from './messages';

export const es: typeof en = {
  waitingScores: {
    unsaved: (score: string, board: string): string =>
      `Conseguiste ${score} en ${board}, y aún no está en la clasificación.`,
    discard: 'No guardarla',
    sentAs: (name: string): string => `La puntuación de «${name}» no está en la tabla común.`,
  },
};
