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
    names: ['Zuri', 'Hugo', 'Amina', 'Mateo', 'Elsa', 'Kofi', 'Mei', 'Óliver', 'Priya', 'Nico'],
    levels: 'Niveles',
    terms: { first: 'Primer trimestre', second: 'Segundo trimestre' },
    termDetails: {
      first: 'Se gana con dedos rápidos.',
      second: 'Se gana pensando. Aquí correr no sirve.',
    },
    firstTermRules: 'Cómo se juega el primer trimestre',
    lastDay: 'El último día',
    yourStudent: 'Tu personaje',
    levelName: (id) => (id === 'detention' ? 'Castigo' : `Nivel ${id}`),
    lessons: {
      1: {
        title: 'Primera hora',
        idea: 'Toca a quien tenga sueño, o pulsa su número. Mantén cada barra sobre la raya hasta que la profe se gire.',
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
      13: {
        title: 'Plástica',
        idea: 'Cada toque cuesta un rayo, y los rayos tardan en volver. Gástalos en quien lo necesite.',
      },
      14: {
        title: 'Gimnasio',
        idea: 'Elige el avión de papel y luego una mesa. Por dos rayos despierta a toda la fila.',
      },
      15: {
        title: 'Comedor',
        idea: 'Mantén en verde la barra de cada cotorra y sus vecinos se espabilan gratis.',
      },
      16: {
        title: 'Biblioteca',
        idea: 'La nota pasa de un vecino con sueño al siguiente. Espera a que la cadena sea larga.',
      },
      17: {
        title: 'Excursión',
        idea: 'Quien ronca duerme a sus vecinos, y con esas orejeras solo nota los toques.',
      },
      18: {
        title: 'Laboratorio',
        idea: 'Alcanza a quien esté bajo una nube antes de que caiga, y la nube se irá.',
      },
      19: {
        title: 'Invernadero',
        idea: 'La ventana despierta a media clase, pero chirría. Si el ruido se llena, la profe se gira.',
      },
      20: {
        title: 'Música',
        idea: 'Ahorra para la batería: mientras suena, la profe no oye la ventana.',
      },
      21: {
        title: 'Fin de curso',
        idea: 'Un último discurso larguísimo y todos tus trucos. ¡Que lleguen despiertos al verano!',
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
      watching: '¡No te muevas!',
      'final-push': '¡Rayos dobles!',
    },
    relaxed: 'Con calma',
    relaxedDetail:
      'A media velocidad, desde la próxima partida. Da estrellas, pero no se clasifica.',
    notRanked: 'Las partidas con calma no se clasifican.',
    start: 'Empezar',
    retry: 'Repetir',
    nextLevel: 'Siguiente',
    classroom: 'Aula',
    desk: (key) => `Mesa ${key}`,
    heavySleeper: 'sueño pesado',
    atDesk: (name, key) => `${name} en la mesa ${key}`,
    several: list,
    desks: (keys) => `mesas ${list(keys)}`,
    asleep: (who) => `Con los ojos cerrados: ${who}.`,
    allAwake: 'Nadie duerme.',
    yawning: (who) => `${who} bosteza.`,
    hasCoffee: (who) => `${who} tiene el café.`,
    passed: '¡Bien despiertos!',
    caught: '¡Pillados!',
    survived: (seconds) => `Has aguantado ${clock(seconds)}`,
  },
};
