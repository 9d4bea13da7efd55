import type { en } from './messages';

export const es: typeof en = {
  hosting: {
    heading: 'Para el docente',
    hostRoom: 'Abrir una sala',
    game: 'Juego',
    way: 'Forma de jugar',
    class: 'Clase',
    facesStay:
      'Las fotos y los nombres se quedan en este dispositivo. Los móviles solo ven cuatro figuras.',
    leaveOut: (out) => (out > 0 ? `Quién sale (${out} fuera)` : 'Quién sale'),
    counts: { words: 'Número de palabras', who: 'Número de caras' },
    times: {
      words: 'Tiempo por palabra',
      who: 'Tiempo por cara',
      together: 'Duración de la clase',
    },
    duration: (seconds) => (seconds < 60 ? `${seconds} s` : `${seconds / 60} min`),
    noClock: 'Sin reloj',
    more: 'Equipos, apoyos y más',
    teams: 'Equipos',
    noTeams: 'Sin equipos',
    madeUpNames: 'Solo apodos inventados',
    madeUpDetail:
      'Desactívalo para que cada uno escriba el suyo, que verán el servidor y el proyector.',
    movesOn: 'Avanzar solo',
    readChoices: 'Leer las opciones en voz alta',
    faults: {
      hangman: 'El ahorcado no tiene teclas para estas palabras. Elige otra forma de jugar.',
      spell: 'Esta lista aún no tiene palabras.',
      mix: 'Esta lista aún no tiene palabras.',
      unscramble: 'Para ordenar hacen falta palabras con dos letras distintas o más.',
      pick: 'Para elegir hacen falta dos palabras o más, con pistas distintas.',
      together: 'Este juego necesita dos palabras o más, con pistas distintas.',
      who: 'Este juego necesita cuatro personas con nombres distintos y al menos una foto.',
      'no-list': 'No se han podido cargar las palabras. Comprueba la conexión o elige otras.',
      'too-long':
        'Estas palabras y pistas son demasiado largas para una sala. Elige menos palabras.',
    },
  },
};
