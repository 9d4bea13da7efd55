import { grammarOf } from '../../shared/i18n/grammar';
import { es as core } from '../../shared/i18n/messages.es';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  rooms: {
    title: 'Salas',
    needsServer: 'Hace falta un servidor',
    needsServerDetail:
      'En una sala, toda la clase juega a la vez, cada uno en su móvil. Esta copia del juego no tiene un servidor que los conecte. Se puede poner uno en marcha en cualquier ordenador con Node.js, desde la carpeta del juego:',
    rules: [
      'A igualdad de puntos, va delante quien tarda menos.',
      'Si te desconectas, vuelve a abrir la sala. Tus puntos te esperan.',
    ],
    games: {
      words: {
        title: 'Palabras',
        detail: 'Todos reciben la misma palabra a la vez, cada uno en su móvil.',
        briefing: 'Todos tenéis la misma palabra. Responded en el móvil.',
      },
      together: {
        title: '¡Eh! ¡Despierta!',
        detail:
          'Cada acierto da un toque, y toda la clase los gasta en mantener despierta un aula.',
        briefing:
          'Cada acierto da un toque. Mirad la pantalla y mantened juntos cada mesa sobre su línea.',
      },
      who: {
        title: '¿Quién es quién?',
        detail: 'Para romper el hielo: una cara de tu clase y cuatro nombres para elegir.',
        briefing: 'Mira la cara en la pantalla y pulsa la figura que acompaña a su nombre.',
      },
    },
    room: (code) => `Sala ${code}`,
    joinHeading: '¿Tienes un código?',
    code: 'Código de la sala',

    nickname: 'Apodo',
    nicknameDetail: 'Déjalo vacío y te damos uno.',
    madeUpDetail: 'Te daremos un apodo.',
    join: 'Entrar',
    host: 'anfitrión',
    backTo: (code, name) => `Volver a ${code} como ${name}`,
    youAreIn: (name) => `¡Ya estás dentro, ${name}!`,
    yourTeam: (team) => `Tu equipo: ${team}`,
    teamNames: ['Cometas', 'Dragones', 'Leones', 'Robots'],
    waitForStart: 'Espera a que empiece el juego.',
    waitForNext: 'Empiezas a jugar en la siguiente pregunta.',
    waitForNextGame: 'Esta es la última pregunta. Quédate y entras en el próximo juego.',
    cameAtTheEnd: 'Este juego ha terminado. Quédate y entras en el próximo.',
    getReady: 'Preparaos',
    questionLabel: 'Pregunta',
    question: (number, of) => `Pregunta ${number} de ${of}`,
    shapes: { triangle: 'Triángulo', circle: 'Círculo', square: 'Cuadrado', star: 'Estrella' },
    answered: 'Esa es tu respuesta',
    sending: 'Enviando tu respuesta…',
    notInYet: 'Está esperando en este móvil, y contará cuando llegue.',
    wordHidden: 'La palabra queda oculta hasta que la vean todos.',
    waitForOthers: '¡Chis! Los demás siguen pensando.',
    place: (place) => (place === 1 ? '¡Tienes el primer puesto!' : `Estás en el puesto ${place}.`),
    justAhead: (name, points) =>
      points > 0
        ? `${name} te saca ${count(points, 'punto', 'puntos')}.`
        : `${name} va justo delante, por tiempo.`,
    teamLeads: '¡Tu equipo va en cabeza!',
    earned: '¡Bien! Tienes un toque.',
    lookUp: 'Mira la pantalla: ¿qué mesa lo necesita?',
    comesBack: 'Esta volverá a salir',
    next: 'Siguiente',
    lessonEnds: { won: '¡Todos despiertos!', lost: '¡Pillados durmiendo!' },
    classNudges: (nudges) => `La clase ha dado ${count(nudges, 'toque', 'toques')}.`,
    ownNudges: (nudges) => `Has dado ${count(nudges, 'toque', 'toques')}.`,
    eyesUp: 'Mira la pantalla grande…',
    thanks: '¡Bien jugado!',
    stay: 'Quédate para otro juego.',
    youLeft: 'Has salido',
    seatFreedLater: 'Se avisará a la sala en cuanto haya conexión.',
    reconnecting: 'Sin conexión. Volviendo a intentarlo…',
    answerWaits: 'Sin conexión. Tu respuesta está esperando. Reintentando…',
    tooLate: {
      answer: 'Tu última respuesta llegó demasiado tarde y no ha contado.',
      guess: 'Tu última letra llegó demasiado tarde y no ha contado.',
      nudge: 'Tu último toque llegó demasiado tarde y no ha contado.',
    },
    heldUp: 'El servidor no admite jugadas ahora. Las tuyas se guardan. Reintentando…',
    refusals: {
      'no-answer': core.ranked.noAnswer,
      'bad-request': 'El servidor no lo ha entendido. Recarga la página y vuelve a intentarlo.',
      'too-many-requests': '¡Demasiado rápido! Espera un momento y vuelve a intentarlo.',
      'server-error': 'Algo ha fallado en el servidor. Vuelve a intentarlo.',
      'server-full': 'El servidor está lleno. Inténtalo más tarde.',
      'no-words': 'Esa lista no tiene palabras que se puedan jugar.',
      'staff-only': 'Para abrir una sala hace falta la clave del profesorado.',
      'no-such-room': 'Ninguna sala tiene ese código. Compruébalo y vuelve a intentarlo.',
      'room-locked': 'El anfitrión ha cerrado la entrada a esta sala.',
      'room-full': 'Esta sala está llena.',
      'game-over': 'Este juego ha terminado. Si empieza otro, vuelve a pulsar Entrar.',
      'name-taken': 'Alguien ya tiene ese apodo. Elige otro.',
      'rude-name': core.ranked.rudeName,
      removed: 'El anfitrión te ha sacado de la sala.',
      'room-ended': 'Esta sala se ha cerrado.',
      'server-restarted':
        'El servidor se ha reiniciado y esta sala ya no existe. Pide un código nuevo.',
      'opened-elsewhere': 'Tu sitio está abierto ahora en otra pestaña.',
      'not-allowed': 'Eso no se puede hacer desde aquí.',
    },

    teams: 'Equipos',
  },
};
