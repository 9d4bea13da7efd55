import type { en } from './messages';

export const es: typeof en = {
  staff: {
    title: 'Para el profesorado',
    passcode: 'Clave del profesorado',
    detail: 'La tiene quien administra este servidor. Este navegador la recuerda 12 horas.',
    submit: 'Continuar',
    wrong: 'Esa no es la clave.',
    tooMany: 'Demasiados intentos fallidos desde esta red. Espera cinco minutos.',
    moderate: 'Quitar una puntuación',
    reallyRemove: 'Esta puntuación desaparecerá de la clasificación para todos.',
  },
};
