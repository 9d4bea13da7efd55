import type { Messages } from '../en/all';
import { grammarOf } from '../grammar';

const { count } = grammarOf('es');

export const sharing: Messages['sharing'] = {
  share: 'Compartir',
  email: 'Correo',
  qr: 'Código QR',
  copyLink: 'Copiar enlace',
  copyResult: 'Copiar resultado',
  localhost:
    'Esta dirección apunta a localhost, y ningún otro dispositivo puede abrirla. Publica el juego o inícialo con --host.',
  tooLongForQr:
    'Es demasiado largo para un código QR que un móvil pueda leer. Envía el enlace o el archivo.',
};

export const daily: Messages['daily'] = {
  title: 'Palabra del día',
  streak: 'Racha',
  rules: [
    'Hoy todo el mundo tiene la misma palabra. Tienes 10 fallos y no hay reloj.',
    'Acierta un día tras otro para hacer una racha.',
  ],
  tomorrow: 'A medianoche llega otra palabra.',
  newDay: 'Jugar la de hoy',
  shared: (day, won, streak) =>
    `Neon Recess, ${day}: ${won ? `¡acertada! Racha de ${count(streak, 'día', 'días')}.` : 'se me escapó.'}`,
};

export const challenge: Messages['challenge'] = {
  title: 'Reta a alguien',
  explanation:
    'Piensa una palabra o una frase. Va escondida en un enlace, y la otra persona la adivina en su dispositivo.',
  word: 'Palabra',
  hint: 'Pista',
  hintDetail: 'Opcional.',
  showTyping: 'Ver lo que escribo',
  noLetters: 'Escribe una palabra con al menos una letra de la A a la Z.',
  tooLong: 'Puede tener 60 caracteres como máximo.',
  givesAway: 'La pista contiene la palabra. Prueba con otra.',
  create: 'Crear enlace',
  ready: 'Tu enlace está listo.',
  link: 'Enlace del reto',
  invitation: '¿Adivinas mi palabra?',
  rules: [
    'Alguien ha elegido esta palabra para ti. Tienes 10 fallos y no hay reloj.',
    'No entra en la clasificación y tu partida se queda como estaba.',
  ],
  back: 'Devolver el reto',
  backDetail: 'Tu enlace también le cuenta cómo te ha ido.',
  yourWord: 'Tu palabra',
  theirResult: (won, misses) =>
    won ? `acertada, ${count(misses, 'fallo', 'fallos')}` : 'sin acertar',
  myResult: (won, misses) =>
    won
      ? `¡He acertado tu palabra con ${count(misses, 'fallo', 'fallos')}!`
      : '¡Tu palabra ha podido conmigo!',
};

export const teams: Messages['teams'] = {
  title: 'Equipos',
  rules: [
    'Un equipo dice letras hasta que falla, y entonces pasa el turno.',
    'Los puntos son del equipo que encuentra la letra. No hay reloj.',
  ],
  names: ['Cometas', 'Cohetes', 'Robots', 'Rayos', 'Píxeles', 'Chispas'],
  howMany: 'Número de equipos',
  team: (place) => `Equipo ${place}`,
  wordsEach: 'Palabras por equipo',
  word: 'Palabra',
  turn: 'Turno',
  turnOf: (team) => `Le toca a ${team}.`,
  scoreboard: 'Marcador',
  nextWord: 'Siguiente palabra',
  toPodium: 'Ver el podio',
  winners: (names) => (names.length === 1 ? `¡Bravo, ${names[0]}!` : '¡Empate!'),
  hidden: 'Palabra secreta',
  hiddenDetail:
    'Una persona escribe una palabra sin que los demás miren. Luego la adivinan entre todos.',
  reallyLeave: 'Se perderán la palabra oculta y las letras probadas.',
  yesLeave: 'Sí, salir',
  nameTaken: 'Otro equipo ya se llama así.',
  hide: 'Esconder y jugar',
};

export const journal: Messages['journal'] = {
  statistics: 'Estadísticas',
  played: 'Jugadas',
  won: 'Acertadas',
  recent: 'Últimas puntuaciones',
  byCategory: 'Aciertos por categoría',
  noRuns: 'Termina una partida y su puntuación aparecerá aquí.',
  noWords: 'Juega una palabra y se contará aquí.',
  notebookDetail: 'Cada palabra que fallas se guarda aquí hasta que la aciertas.',
  emptyNotebook: 'Está vacío. ¡No se te ha escapado ninguna!',
  forget: (word) => `Olvidar ${word}`,
};

export const packs: Messages['packs'] = {
  title: 'Mis listas',
  new: 'Nueva lista',
  newDetail:
    'Escribe, pega o abre una lista de palabras. Luego juégala, o pásala a la clase con un código QR.',
  myWords: 'Mis palabras',
  name: 'Nombre de la lista',
  entries: 'Palabras',
  entriesDetail:
    'Una palabra o frase en cada línea. Para dar una pista, escribe: nutria - Flota boca arriba.',
  file: 'Elige o suelta un archivo',
  fileDetail: 'Texto, CSV o Excel.',
  save: 'Guardar lista',
  edit: 'Editar',
  delete: (name) => `Borrar ${name}`,
  reallyDelete: (name) => `¿Borrar ${name} con sus palabras? No se puede deshacer.`,
  words: (words) => count(words, 'palabra', 'palabras'),
  nothingYet: 'Tus palabras aparecerán aquí.',
  andMore: (words) => `Y ${count(words, 'palabra más', 'palabras más')}.`,
  hintHidden: '(Esta pista contiene la palabra, así que no se mostrará.)',
  unplayable: (lines) => `${count(lines, 'entrada no se puede', 'entradas no se pueden')} jugar`,
  problems: {
    'nothing-to-guess': 'no tiene ninguna letra que adivinar.',
    'too-long': 'pasa de 60 caracteres.',
    'hint-too-long': 'su pista pasa de 300 caracteres.',
    repeated: 'ya está en la lista.',
  },
  link: 'Enlace de la lista',
  invitation: (name) => `Palabras para jugar: ${name}`,
  tooLong: 'Esta lista es demasiado larga para un enlace o un código QR. Envía el archivo.',
  export: 'Exportar en CSV',
  header: ['palabra', 'pista'],
  received: (words) => `Te han enviado ${count(words, 'palabra', 'palabras')}.`,
  sameName: (words: number): string =>
    `Ya tienes otra lista con este nombre, de ${count(words, 'palabra', 'palabras')}.`,
  replace: 'Sustituirla y jugar',
  keepBoth: 'Conservar las dos',
  keepAndPlay: 'Jugar',
};
