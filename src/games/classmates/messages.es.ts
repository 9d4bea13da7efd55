import type { Messages } from '../en/all';
import { grammarOf } from '../grammar';
import { site } from './site';

const { count } = grammarOf('es');

export const classmates: Messages['classmates'] = {
  ...site.games.classmates,
  class: 'Clase',
  demo: 'Clase de prueba',
  demoDetail: 'Doce alumnos inventados que te esperan.',
  newClass: 'Nueva clase',
  newClassDetail: 'Trae tu lista de clase y tus fotos.',
  className: 'Nombre de la clase',
  saveClass: 'Guardar clase',
  noSuchClass:
    'Esa clase no está en este dispositivo. Cada clase se queda en el navegador donde se creó.',
  staysHere: 'Los nombres y las fotos se quedan en este dispositivo. No se sube nada.',
  people: (people) => count(people, 'persona', 'personas'),
  meet: 'Conoce a la clase',
  rules: [
    'Abre una clase y mira primero sus caras.',
    'En Letra a letra, la foto es tu pista. Completa el nombre, con seis fallos y sin reloj.',
    'En ¿Quién es? escribes el nombre, con un solo intento. Vale el nombre de pila o un apodo.',
    'En Elige la cara tocas una de cuatro fotos, o pulsas del 1 al 4.',
    'Las tildes no importan, pero la Ñ tiene su propia tecla.',
    'Juega cuanto quieras y pulsa Terminar. La clasificación cuenta tu primer intento con cada persona.',
  ],
  tipsHeading: 'Trucos para adivinar nombres',
  tips: [
    'Empieza por A, E y O: casi todos los nombres tienen alguna.',
    'Luego prueba N, R, L y S.',
    'Cuenta los huecos. El nombre de pila va primero.',
    'Di cada nombre en voz alta cuando lo tengas. Se te quedará.',
  ],
  modes: {
    'face-guess': { title: '¿Quién es?', detail: 'Mira la cara y escribe el nombre.' },
    pick: { title: 'Elige la cara', detail: 'Lee el nombre y busca su cara.' },
    practice: { title: 'Práctica', detail: 'Unos minutos al día, una semana.' },
    hangman: { title: 'Letra a letra', detail: 'El ahorcado, con nombres.' },
  },
  who: '¿Cómo se llama?',
  name: 'Nombre',
  check: 'Comprobar',
  noIdea: 'Ni idea',
  youTyped: (text) => `Has escrito «${text}»`,
  whichIs: 'Busca a',
  photo: (place) => `Foto ${place}`,
  replayMissed: 'Repetir los que fallé',
  practice: {
    begin: 'Apréndelos en una semana',
    explanation:
      'Primero eliges cada cara y luego escribes el nombre. Cada nombre vuelve justo antes de que se te olvide.',
    due: (people) =>
      people === 0
        ? 'Hoy no toca repasar a nadie'
        : `Hoy toca repasar ${count(people, 'nombre', 'nombres')}`,
    dueToday: 'Toca hoy',
    knownOf: (known, all) => `Te sabes ${known} de ${all}.`,
    standings: { known: 'Sabidos', shaky: 'Dudosos', new: 'Nuevos' },
    start: 'Empezar',
    seeProgress: 'Ver mi progreso',
  },
  whoIsThis: 'La persona que hay que nombrar',
  verdicts: { right: '¡Eso es!', close: '¡Casi! Vale', wrong: 'Esta vez no' },
  thisIs: (name) => `Es ${name}.`,
  sayIt: (note) => `Se dice: ${note}`,
  next: 'Siguiente',
  finish: 'Terminar',
  finished: '¡Fin de la clase!',
  rounds: 'Rondas ganadas',
  firstTry: 'A la primera',
  backToClass: 'Volver a la clase',
  addPhotos: 'Añadir fotos',
  noPhotos: {
    title: 'Aún no hay fotos',
    detail:
      'Los juegos necesitan caras y nadie de esta clase tiene foto. Con una basta para empezar.',
  },
  cannotDeal: {
    pick: {
      title: 'Falta otra cara',
      detail: 'Elige la cara necesita fotos de dos personas con nombres distintos.',
    },
    hangman: {
      title: 'No hay nombres que deletrear',
      detail: 'Nadie con foto tiene un nombre que se pueda escribir con estas teclas.',
    },
  },
};
