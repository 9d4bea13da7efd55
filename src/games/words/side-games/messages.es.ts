import { grammarOf } from '../../../shared/i18n/grammar';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  daily: {
    title: 'Palabra del día',
    yesterday: 'Palabra de ayer',
    streak: 'Racha',
    rules: [
      'Hoy todo el mundo tiene la misma palabra. Tienes 10 fallos y no hay reloj.',
      'Acierta un día tras otro para hacer una racha.',
    ],
    tomorrow: 'A medianoche llega otra palabra.',
    newDay: 'Jugar la de hoy',
    shared: (day, won, streak) =>
      `Neon Recess, ${day}: ${won ? `¡acertada! Racha de ${count(streak, 'día', 'días')}.` : 'se me escapó.'}`,
  },

  challenge: {
    title: 'Reta a alguien',
    explanation:
      'Piensa una palabra o una frase. Va escondida en un enlace, y la otra persona la adivina en su dispositivo.',
    word: 'Palabra',
    hint: 'Pista',
    hintDetail: 'Opcional.',
    showTyping: 'Ver lo que escribo',
    noLetters: 'Escribe una palabra con al menos una letra.',
    noKeys:
      'El ahorcado no tiene teclas para esta palabra. Usa letras latinas, griegas y cirílicas: revisa el idioma más abajo.',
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
  },

  teams: {
    title: 'Equipos',
    rules: [
      'Un equipo dice letras hasta que falla, y entonces pasa el turno.',
      'Los puntos son del equipo que encuentra la letra. No hay reloj.',
    ],
    names: ['Cometas', 'Cohetes', 'Robots', 'Rayos', 'Píxeles', 'Chispas'],
    howMany: 'Número de equipos',
    team: (place) => `Equipo ${place}`,
    wordsEach: 'Palabras por equipo',
    turn: 'Turno',
    turnOf: (team) => `Le toca a ${team}.`,
    scoreboard: 'Marcador',
    hidden: 'Palabra secreta',
    hiddenDetail:
      'Una persona escribe una palabra sin que los demás miren. Luego la adivinan entre todos.',
    reallyLeave: 'Se perderán la palabra oculta y las letras probadas.',
    yesLeave: 'Sí, salir',
    nameTaken: 'Otro equipo ya se llama así.',
    hide: 'Esconder y jugar',
  },
};
