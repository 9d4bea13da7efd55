import type { en } from './messages';

export const es: typeof en = {
  journal: {
    statistics: 'Estadísticas',
    played: 'Jugadas',
    won: 'Acertadas',
    recent: 'Últimas puntuaciones',
    byCategory: 'Aciertos por categoría',
    noRuns: 'Termina una partida y su puntuación aparecerá aquí.',
    noWords: 'Juega una palabra y se contará aquí.',
    notebookDetail: 'Cada palabra que fallas se guarda aquí hasta que la aciertas.',
    learnThese: 'Aprender estas palabras',
    emptyNotebook: 'Está vacío. ¡No se te ha escapado ninguna!',
    forget: (word) => `Olvidar ${word}`,
  },
};
