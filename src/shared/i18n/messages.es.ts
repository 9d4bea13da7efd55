import type { Messages } from '../en/all';
import { clock, grammarOf } from '../grammar';

const { count, date } = grammarOf('es');

export const common: Messages['common'] = {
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
};

export const menu: Messages['menu'] = { title: 'Menú', help: 'Cómo se juega', settings: 'Ajustes' };

export const settings: Messages['settings'] = {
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
};

export const hangman: Messages['hangman'] = {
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
};

export const scores: Messages['scores'] = {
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
};
