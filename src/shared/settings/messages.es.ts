import type { en } from './messages';

export const es: typeof en = {
  supports: {
    title: 'Apoyos',
    names: {
      noClock: 'Con calma: sin reloj',
      clueShown: 'Mostrar siempre la pista',
      clueAloud: 'Leer la pista en voz alta',
      plainType: 'Letra clara y grande',
      gentleFigure: 'Una figura amable',
    },
    noClockDetail: 'Todo el tiempo que quieras. Estas partidas no entran en la clasificación.',
    noVoice: 'Necesita sonido y una voz en el dispositivo para el idioma de la pista.',
    fromPack: (names) => `Esta lista siempre tiene: ${names.join('; ')}.`,
  },

  display: {
    theme: 'Tema',
    themes: { night: 'Noche de neón', light: 'Claro', contrast: 'Alto contraste' },
    motion: 'Movimiento',
    motions: { device: 'Como el dispositivo', full: 'Completo', reduced: 'Reducido' },
    wordsStayIn: (language: string): string =>
      `Las palabras están en ${language}. Su idioma se elige en Palabras.`,
    language: 'Idioma',
    figure: 'Dibujo',
    figures: { gallows: 'Horca', balloons: 'Globos', robot: 'Robot' },
    keyLayout: 'Teclado',
    keyLayouts: { alphabetical: 'Alfabético', qwerty: 'QWERTY' },
  },
};
