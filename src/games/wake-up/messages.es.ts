import { clock, grammarOf } from '../../shared/i18n/grammar';
import { es as core } from '../../shared/i18n/messages.es';
import type { en } from './messages';

const { count, list } = grammarOf('es');

export const es: typeof en = {
  wakeUp: {
    ...core.site.games.wakeUp,
    rules: [
      'Cada segundo, todos tienen más sueño. Toca a un alumno, o pulsa el número de su mesa, para espabilarlo un poco.',
      'Cuando la profe se dé la vuelta, todas las barras deben llegar a la raya del medio.',
      'Cada segundo ganas 10 puntos por cada alumno despierto.',
      'Aprobar da una estrella. El 60 % de los puntos posibles da dos, y el 90 %, tres.',
    ],
    looks: ['A tope', 'En calma', 'Se aburre', 'Cabecea', 'Duerme', 'Ronca'],
    levels: 'Niveles',
    levelName: (id) => (id === 'detention' ? 'Castigo' : `Nivel ${id}`),
    lessons: {
      1: {
        title: 'Primera hora',
        idea: 'Toca a los que tienen sueño. Mantén todas las barras por encima de la raya hasta que la profe se gire.',
      },
      2: {
        title: 'Lunes',
        idea: 'Los mismos cuatro, después de un puente. Empiezan con más sueño.',
      },
      3: {
        title: 'Divisiones',
        idea: 'Seis alumnos y una clase más larga. Empieza por quien tenga más sueño.',
      },
      4: {
        title: 'Tras comer',
        idea: 'Ocho barrigas llenas, y alguien ya cabecea. Ahora tus toques son más fuertes.',
      },
      5: {
        title: 'Clase llena',
        idea: 'Diez alumnos durante un minuto entero, y la mitad ya duerme.',
      },
      6: {
        title: 'El imposible',
        idea: 'Casi todos duermen antes de empezar. Dicen que no se puede.',
      },
      7: {
        title: 'El vistazo',
        idea: 'Cuando la profe deja de escribir, tienes tres segundos. Luego mira y pilla a quien duerma.',
      },
      8: {
        title: 'Dormilones',
        idea: 'A los tres del gorro de dormir les entra sueño el doble de rápido. No los pierdas de vista.',
      },
      9: {
        title: 'Bostezos',
        idea: 'Rápido, toca tres veces seguidas a quien bostece, o se contagia y sus vecinos pierden 20.',
      },
      10: {
        title: 'Hora del café',
        idea: 'Toca tres veces seguidas a quien tenga el café antes de que se enfríe y toda su fila gana 20.',
      },
      11: {
        title: 'Día de cine',
        idea: 'Durante la película, las barras se apagan. Fíjate en las caras.',
      },
      12: {
        title: 'El examen',
        idea: 'Cuando la profe escucha, ¡no toques! Cada toque quita energía. Y ojo con los dos dormilones.',
      },
      detention: {
        title: '¿Cuánto aguantas?',
        idea: 'No se acaba nunca y cada vez tienen más sueño. La profe mira una y otra vez, hasta pillar a alguien.',
      },
    },
    facts: (students, seconds) =>
      `${count(students, 'alumno', 'alumnos')} · ${seconds === null ? 'sin fin' : count(seconds, 'segundo', 'segundos')}`,
    moments: {
      ready: '¡Prepárate!',
      lesson: '¡Despiértalos!',
      glance: '¡Va a mirar!',
      glanced: '¡Uf!',
      film: '¡Película!',
      'hush-coming': 'Prepárate para parar…',
      hush: '¡Chis! ¡No toques!',
    },
    relaxed: 'Con calma',
    relaxedDetail:
      'A media velocidad, desde la próxima partida. Da estrellas, pero no se clasifica.',
    notRanked: 'Las partidas con calma no se clasifican.',
    start: 'Empezar',
    retry: 'Repetir',
    nextLevel: 'Siguiente',
    classroom: 'Aula',
    student: (key, look, heavy) => `Mesa ${key}, ${look}${heavy ? ', sueño pesado' : ''}`,
    asleep: (keys) => `Con los ojos cerrados: ${list(keys)}.`,
    allAwake: 'Nadie duerme.',
    yawning: (key) => `${key} bosteza.`,
    hasCoffee: (key) => `${key} tiene el café.`,
    passed: '¡Bien despiertos!',
    caught: '¡Pillados!',
    survived: (seconds) => `Has aguantado ${clock(seconds)}`,
  },
};
