import type { en } from './messages';

export const es: typeof en = {
  turns: {
    asked: 'Turnos',
    ready: 'A todos les toca una vez antes de que nadie repita.',
    nobody: 'No hay nadie a quien preguntar.',
    undo: 'Deshacer',
    notHere: 'No está',
    away: (people) => (people === 0 ? '¿Quién falta?' : `Faltan hoy: ${people}`),
    whoIsAway: '¿Quién falta?',
    onlyToday: 'Hoy no saldrán, y conservan su turno.',
    rules: [
      'Todo el mundo sale una vez antes de que nadie salga dos.',
      'La próxima clase sigue donde acabe esta.',
      'No está marca como ausente a quien está en pantalla, y elige a otra persona.',
      'Deshacer anula la última elección, y esa persona conserva su turno.',
      'Quien faltó durante toda una ronda sale primero al volver.',
    ],
  },
};
