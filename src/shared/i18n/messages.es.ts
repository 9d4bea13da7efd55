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
    done: 'Listo',
    loading: 'Cargando…',
    tryAgain: 'Reintentar',
    play: 'Jugar',
    playAgain: 'Jugar otra vez',
    continue: 'Seguir',
    pause: 'Pausa',
    fullScreen: 'Pantalla completa',
    exitFullScreen: 'Salir de pantalla completa',
    copied: 'Copiado.',
    notCopied: 'El navegador no ha dejado copiarlo. Selecciona el texto y cópialo tú.',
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
    allBoards: 'Todas las tablas',
    game: 'Juego',
    board: 'Tabla',
    rank: 'Puesto',
    name: 'Nombre',
    date: 'Fecha',
    empty: 'Aquí aún no hay puntuaciones. ¡Estrénala tú!',
    podium: 'Podio',
    outOf: 'Sobre',
    export: 'Exportar en CSV',
    remove: (name, score) => `Quitar a ${name}, ${score}`,
    clear: 'Vaciar esta tabla',
    clearAll: 'Vaciar todas las tablas',
    cannotUndo: 'No se puede deshacer.',
    yourName: 'Tu nombre',
    save: 'Guardar',
    noName: 'Escribe antes un nombre.',
    failed: 'No se ha guardado: el almacenamiento del navegador está lleno o bloqueado.',
    saved: (rank) => `¡Guardado! Estás en el puesto ${rank}.`,
    see: 'Ver la clasificación',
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
    notSaved: {
      full: 'No se ha guardado: no queda espacio en este dispositivo. No ha cambiado nada. Libera espacio y vuelve a intentarlo.',
      unavailable:
        'No se ha guardado: el almacenamiento de este navegador está lleno, bloqueado o no responde. No ha cambiado nada.',
      gone: 'No se ha guardado: se ha borrado en otra pestaña.',
      newer:
        'No se ha guardado: lo ha cambiado una versión más nueva del juego. Recarga para actualizar.',
    },
    troubles: {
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
    serverFault: 'El servidor no puede guardar puntuaciones ahora. Tu conexión está bien.',
    rudeName: 'Ese nombre no se admite aquí. Elige otro.',
    whose: 'Puntuaciones de',
    places: { device: 'Este dispositivo', shared: 'Todos' },
    when: 'Periodo',
    periods: { today: 'Hoy', week: 'Esta semana', all: 'Siempre' },
    refresh: 'Actualizar',
    deliveries: {
      sent: '¡Ya está en la tabla común!',
      waiting: 'Aún no está en la tabla común. Se enviará en cuanto el servidor pueda recibirla.',
      'too-fast':
        'La tabla común la ha rechazado: la partida fue más rápida de lo que juega una persona.',
      refused: 'La tabla común la ha rechazado: el servidor no ha podido comprobar la partida.',
    },
    noAnswer: 'El servidor no ha respondido. Comprueba la conexión y vuelve a intentarlo.',
  },
};
