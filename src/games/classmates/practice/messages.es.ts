import { grammarOf } from '../../../shared/i18n/grammar';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  practice: {
    todayLink: (minutes) => (minutes > 0 ? `Hoy: ${minutes} min` : 'Hoy: hecho'),
    minutes: (minutes) => `Hoy, ${minutes === 1 ? 'un minuto' : `unos ${minutes} minutos`}`,
    minutesLeft: (minutes) =>
      minutes === 1 ? 'Hoy te queda un minuto.' : `Hoy te quedan unos ${minutes} minutos.`,
    doneToday: 'Listo por hoy',
    comeBack: 'Los nombres se fijan mejor de un día para otro. Vuelve mañana.',
    keepGoing: 'Seguir practicando',
    missed: 'Fallados',
    due: 'Repaso',
    newFaces: 'Nuevos',
    answerBy: 'Cómo respondes',
    ways: { typed: 'Escribiendo', aloud: 'En voz alta' },
    knownOf: (known, all, met) =>
      `Te sabes ${known} de ${all}.${met > known ? ` Estás aprendiendo ${met - known}.` : ''}`,
    standings: { known: 'Sabidos', shaky: 'En marcha', new: 'Nuevos' },
    dueToday: 'Toca hoy',
    date: 'Saberlos para el',
    dateDetail: 'Opcional. Las caras nuevas se reparten entre los días que quedan.',
    sameDate: 'La misma para las demás',
    badDate: 'Elige una fecha entre hoy y dentro de un año.',
    course: {
      done: 'Te los sabes todos.',
      onCourse: (faces) =>
        faces > 0
          ? `Vas bien, con ${count(faces, 'cara nueva', 'caras nuevas')} al día.`
          : 'Vas bien. Ya has visto todas las caras.',
      steep: (faces) =>
        `No llegas: ${count(faces, 'cara nueva', 'caras nuevas')} al día aquí, y más de 50 en total, son demasiadas. Prueba una fecha posterior.`,
      behind: (expected, all) =>
        `Llevas ${count(all - expected, 'nombre', 'nombres')} de retraso: a este ritmo, ese día ${expected > 0 ? `te sabrás más o menos ${expected} de ${all}` : 'no te sabrás ninguno'}.`,
      late: 'La fecha ya ha pasado. Elige otra, o sigue sin fecha.',
    },
    progress: 'Esta práctica',
    newFace: 'Cara nueva',
    compare: 'Has confundido estas dos caras. ¿Qué las distingue?',
    sayItAloud: 'Di el nombre y luego míralo.',
    showName: 'Ver el nombre',
    knewIt: 'Lo sabía',
    missedIt: 'Fallé',
    seeProgress: 'Ver mi progreso',
    rules: [
      'Primero conoces una cara nueva, luego la eliges y luego dices su nombre.',
      'Lo que falles sale primero la próxima vez. Cada respuesta se guarda: sal cuando quieras.',
      'Si confundes a dos personas, las verás juntas y luego tendrás que elegir entre ellas.',
      'Decir los nombres es más rápido que escribirlos. Corrígete con un toque, o con 1 si fallaste y 2 si lo sabías.',
      'Cada nombre vuelve justo antes de que se te olvide.',
    ],
  },
};
