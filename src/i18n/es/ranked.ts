import type { Messages } from '../en/all';

export const ranked: Messages['ranked'] = {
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
};
