import { grammarOf } from '../../shared/i18n/grammar';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  teacher: {
    classes: {
      heading: 'Clases',
      pitch: 'Aprende todos los nombres. Trae una lista o unas fotos, y juega hasta sabértelos.',
      add: 'Nueva clase',
      sample: 'Ver la clase de prueba',
    },
    today: { title: 'Hoy', detail: 'Los nombres que tocan hoy.' },
    packs: {
      heading: 'Listas de palabras',
      pitch: 'Pega las palabras de la semana. Tendrás cinco juegos y fichas para imprimir.',
      add: 'Nueva lista',
      sample: 'Probar una ya hecha',
    },
    homework: {
      heading: 'Tareas',
      pitch: 'Envía un enlace y mira quién falló cada palabra. Nadie necesita una cuenta.',
      add: 'Poner una tarea',
      sample: 'Probar con un ejemplo',
    },
    rooms: {
      heading: 'Salas',
      pitch:
        'Un juego para toda la clase, con proyector y móviles. Aquí queda el informe de cada sala.',
      add: 'Abrir una sala',
    },
    people: (people) => count(people, 'persona', 'personas'),
    toReview: (profiles) => `${count(profiles, 'perfil', 'perfiles')} por revisar`,
    words: (words) => count(words, 'palabra', 'palabras'),
    players: (players) => count(players, 'participante', 'participantes'),
    showAll: (items) => `Mostrar las ${items}`,
    deleteReport: 'Borrar este informe',
    reallyDeleteReport: 'El informe de esta sala se borrará de este dispositivo.',
    staysHere:
      'Todo esto se guarda en este navegador. En Tus datos, abajo, puedes hacer una copia.',
  },
};
