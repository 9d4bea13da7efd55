import { grammarOf } from '../i18n/grammar';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  waitingScores: {
    unsaved: (score: string, board: string): string =>
      `Conseguiste ${score} en ${board}, y aún no está en la clasificación.`,
    discard: 'No guardarla',
    more: (scores) => `Hay ${count(scores, 'puntuación más', 'puntuaciones más')} sin guardar.`,
    discardAll: 'No guardar ninguna',
    sentAs: (name: string): string => `La puntuación de «${name}» no está en la tabla común.`,
  },

  boards: {
    allBoards: 'Todas las tablas',
    game: 'Juego',
    board: 'Tabla',
    empty: 'Aquí aún no hay puntuaciones. ¡Estrénala tú!',
    outOf: 'Sobre',
    export: 'Exportar en CSV',
    remove: (name, score) => `Quitar a ${name}, ${score}`,
    clear: 'Vaciar esta tabla',
    clearAll: 'Vaciar todas las tablas',
    cannotUndo: 'No se puede deshacer.',
    save: 'Guardar',
    failed: 'No se ha guardado: el almacenamiento del navegador está lleno o bloqueado.',
    saved: (rank) => `¡Guardado! Estás en el puesto ${rank}.`,
    see: 'Ver la clasificación',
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
  },
};
