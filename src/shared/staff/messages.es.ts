import type { en } from './messages';

export const es: typeof en = {
  staff: {
    title: 'Para el profesorado',
    passcode: 'Clave del profesorado',
    detail:
      'La tiene quien administra este servidor. Si eres tú, mira en la ventana donde lo iniciaste. Este navegador la recuerda 12 horas.',
    submit: 'Continuar',
    wrong: 'Esa no es la clave.',
    tooMany: 'Demasiados intentos fallidos. Espera cinco minutos.',
    signedIn: 'Has iniciado sesión como docente.',
    signOut: 'Cerrar sesión',
    signedOut: 'Has cerrado la sesión.',
    oldLink:
      'Ese enlace ya no inicia sesión. Se te pedirá la clave del profesorado cuando haga falta.',
    moderate: 'Quitar una puntuación',
    reallyRemove: 'Esta puntuación desaparecerá de la clasificación para todos.',
  },
};
