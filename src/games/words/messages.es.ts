import { grammarOf } from '../../shared/i18n/grammar';
import { es as core } from '../../shared/i18n/messages.es';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  words: {
    ...core.site.games.words,
    choose: 'Elige tus palabras',
    level: 'Nivel',
    levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil' },
    category: 'Categoría',
    sources: {
      dictionary: 'Diccionario',
      pack: 'Listas de palabras',
      notebook: 'Cuaderno',
      daily: 'Palabra del día',
      challenge: 'Reto',
      animals: 'Animales',
      food: 'Comida',
      transport: 'Transporte',
      science: 'Ciencias',
      geography: 'Geografía',
      sports: 'Deportes',
      nature: 'Naturaleza',
      body: 'El cuerpo',
      school: 'La escuela',
      music: 'Música',
    },
    language: 'Idioma de las palabras',
    ownWords: 'Mías',
    more: {
      daily: { title: 'Palabra del día', detail: 'La misma para todos, una vez al día.' },
      challenge: { title: 'Reta a alguien', detail: 'Envía una palabra en un enlace.' },
      teams: { title: 'Equipos', detail: 'Por turnos, en una sola pantalla.' },
      rooms: { title: 'Salas', detail: 'Toda la clase, cada uno en su móvil.' },
      packs: { title: 'Listas de palabras', detail: 'Juega y comparte tus palabras.' },
      notebook: { title: 'Cuaderno', detail: 'Las palabras que se te escaparon.' },
      statistics: { title: 'Estadísticas', detail: 'Cómo te va.' },
    },
    online: 'Palabras en línea',
    onlineDetail:
      'Palabras de un diccionario de inglés para adultos, con un filtro que puede fallar.',
    fromNextWord: 'Estos cambios empiezan con la próxima palabra.',
    rules: [
      'Toca o teclea letras para descubrir la palabra oculta.',
      'Tienes 10 fallos y 2 minutos para cada palabra.',
      'Las letras seguidas hacen racha: 10 puntos, luego 20, luego 30. Un fallo la reinicia.',
      '¿Te atascas? La bombilla da una pista gratis.',
      'Tus puntos crecen de palabra en palabra, hasta que pierdas una.',
    ],
    endRun: 'Terminar',
    does: { continue: 'Otra palabra', leave: 'Seguir luego', endRun: 'Anotar puntos' },
    endings: {
      solved: core.hangman.outcomes.won,
      retired: '¡Gran partida!',
      missed: 'Fin de la partida',
      late: '¡Se acabó el tiempo!',
    },
    solved: 'Resueltas',
    thisWord: 'Esta palabra',
    bestStreak: 'Mejor racha',
    notRanked: 'Las partidas sin reloj o con tus palabras no entran en la clasificación.',
    noWord: 'No se han podido cargar las palabras. Comprueba la conexión.',
    waiting: ({ score, solved }) =>
      `Tu partida te espera: ${count(solved, 'palabra', 'palabras')} y ${count(score, 'punto', 'puntos')}.`,
  },
};
