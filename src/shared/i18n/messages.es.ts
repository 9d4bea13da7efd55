import { clock, grammarOf } from './grammar';
import type { en } from './messages';

const { count, date } = grammarOf('es');

export const es: typeof en = {
  language: 'es',

  common: {
    home: 'Inicio',
    back: 'Atrás',
    close: 'Cerrar',
    dismiss: 'Descartar',
    cancel: 'Cancelar',
    save: 'Guardar',
    yesDelete: 'Sí, borrar',
    unsaved: { question: '¿Descartar los cambios?', keep: 'Seguir editando', discard: 'Descartar' },
    done: 'Listo',
    loading: 'Cargando…',
    tryAgain: 'Reintentar',
    play: 'Jugar',
    playAgain: 'Jugar otra vez',
    continue: 'Seguir',
    pause: 'Pausa',
    fullScreen: 'Pantalla completa',
    exitFullScreen: 'Salir de pantalla completa',
    score: 'Puntos',
    best: 'Récord',
    time: 'Tiempo',
    newBest: '¡Nuevo récord!',
    paused: {
      title: 'En pausa',
      detail: 'El reloj está parado. Tómate tu tiempo.',
      resume: 'Reanudar',
    },
    elsewhere: {
      title: 'Abierto en otra pestaña',
      detail: 'Esta partida se está jugando en otra pestaña. Puedes traerla a esta.',
      resume: 'Seguir aquí',
    },
    clock,
    date,
    outOf: (part, whole) => `${part} / ${whole}`,
    secondsLeft: (seconds) => `Tiempo restante: ${count(seconds, 'segundo', 'segundos')}`,
    stars: (earned, of) => `${earned} de ${count(of, 'estrella', 'estrellas')}`,
    start: 'Empezar',
    leave: 'Salir',
    finish: 'Terminar',
  },

  menu: { title: 'Menú', help: 'Cómo se juega', settings: 'Ajustes' },

  settings: {
    sound: 'Sonido',
    effects: 'Efectos',
    music: 'Música',
  },

  hangman: {
    letters: 'Letras',
    guesses: 'Tus intentos',
    hint: 'Pista',
    streak: 'Racha',
    missesLabel: 'Fallos restantes',
    blank: 'hueco',
    space: 'espacio',
    pattern: (spoken, length) => `Respuesta de longitud ${length}: ${spoken}`,
    missesLeft: (misses) => `${misses} ${misses === 1 ? 'fallo restante' : 'fallos restantes'}`,
    startsWith: (letter) => `Empieza por ${letter}.`,
    marked: { right: (letter) => `${letter}, acierto`, wrong: (letter) => `${letter}, fallo` },
    ended: {
      won: (answer) => `Has ganado. La respuesta es ${answer}.`,
      lost: (answer) => `Has perdido. La respuesta era ${answer}.`,
    },
    outcomes: { won: '¡La tienes!', lost: 'Esta vez no' },
    say: (word) => `Escuchar «${word}»`,
  },

  scores: {
    title: 'Clasificación',
    rank: 'Puesto',
    name: 'Nombre',
    date: 'Fecha',
    podium: 'Podio',
    yourName: 'Tu nombre',
    noName: 'Escribe antes un nombre.',
  },

  site: {
    name: 'Neon Recess',
    tagline: 'Tres juegos de clase. Sin registro.',
    about: 'Sobre este sitio',
    games: {
      words: { title: 'Palabras', blurb: 'Adivina la palabra antes de que acabe el tiempo.' },
      classmates: {
        title: 'Compañeros',
        blurb: 'Mira la cara y adivina el nombre. Conoce a tu clase.',
      },
      wakeUp: {
        title: '¡Eh! ¡Despierta!',
        blurb: 'Que nadie duerma cuando la profe se dé la vuelta.',
      },
    },
    links: {
      credits: 'Créditos',
      privacy: 'Privacidad',
      contact: 'Contacto',
      data: 'Tus datos',
      teacher: 'Para docentes',
      join: 'Entrar',
    },
    continueTeams: 'Volver a Equipos',
    backToArcade: 'Volver a los juegos',
    offlineReady: 'Listo para jugar sin conexión.',
    newVersion: 'Hay una versión nueva del juego.',
    update: 'Actualizar',
    later: 'Más tarde',
    shareOn: (place) => `Compartir en ${place} (pestaña nueva)`,
    findUsOn: (place) => `Encuéntranos en ${place} (pestaña nueva)`,
    notFound: {
      title: 'Página no encontrada',
      heading: 'Fuera de servicio',
      detail: 'En esta dirección no hay ningún juego.',
    },
    crash: {
      title: 'Se ha fundido un fusible',
      detail:
        'No se ha podido mostrar esta pantalla. Tus partidas y puntuaciones están a salvo. Comprueba la conexión y vuelve a intentarlo.',
    },
    notLoaded: 'No se ha podido cargar. Comprueba la conexión y recarga.',
    troubles: {
      unranked: 'Tras una pausa de más de 15 minutos, esta partida ya no compite.',
      'not-sent': 'Tu mensaje no se ha enviado. Te espera en el formulario de contacto.',
      'not-saving':
        'No se está guardando: el almacenamiento del navegador está lleno o bloqueado. Puedes seguir jugando.',
      repaired:
        'Algunos datos guardados estaban dañados. Hemos conservado todo lo legible y apartado el resto.',
      newer:
        'Aquí hay datos de una versión más nueva. Siguen intactos y no se guarda nada encima. Recarga para actualizar.',
    },
  },

  ranked: {
    start: 'Competir',
    rule: 'Solo las partidas de Competir entran en la tabla común. Se juegan de una vez y con reloj.',
    leave: 'Dejar de competir',
    noTicket: 'El servidor no ha respondido, así que no se puede competir.',
    rudeName: 'Ese nombre no se admite aquí. Elige otro.',
    noAnswer: 'El servidor no ha respondido. Comprueba la conexión y vuelve a intentarlo.',
    serverFault: 'El servidor no puede guardar puntuaciones ahora. Tu conexión está bien.',
  },
};
