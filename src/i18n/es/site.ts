import type { Messages } from '../en';
import { grammarOf } from '../grammar';

const { count } = grammarOf('es');

export const site: Messages['site'] = {
  name: 'Neon Recess',
  tagline: 'Tres juegos de clase. Sin registro.',
  about: 'Sobre este sitio',
  backToArcade: 'Volver a los juegos',
  shareOn: (place) => `Compartir en ${place} (pestaña nueva)`,
  findUsOn: (place) => `Encuéntranos en ${place} (pestaña nueva)`,
  notFound: {
    title: 'Página no encontrada',
    heading: 'Fuera de servicio',
    detail: 'En esta dirección no hay ningún juego.',
  },
  crash: {
    title: 'Se ha fundido un fusible',
    detail:
      'No se ha podido mostrar esta pantalla. Tus partidas y puntuaciones están a salvo. Comprueba la conexión y vuelve a intentarlo.',
  },
  notSaved: {
    full: 'No se ha guardado: no queda espacio en este dispositivo. No ha cambiado nada. Libera espacio y vuelve a intentarlo.',
    unavailable:
      'No se ha guardado: el almacenamiento de este navegador está bloqueado o no responde. No ha cambiado nada.',
    gone: 'No se ha guardado: se ha borrado en otra pestaña.',
    newer:
      'No se ha guardado: lo ha cambiado una versión más nueva del juego. Recarga para actualizar.',
  },
  troubles: {
    'not-saving':
      'No se está guardando: el almacenamiento del navegador está lleno o bloqueado. Puedes seguir jugando.',
    repaired:
      'Algunos datos guardados estaban dañados. Hemos conservado todo lo legible y apartado el resto.',
    newer:
      'Aquí hay datos de una versión más nueva. Siguen intactos y no se guarda nada encima. Recarga para actualizar.',
  },
};

export const contact: Messages['contact'] = {
  title: 'Contacto',
  notSetUp:
    'El formulario de contacto no está configurado en esta copia del juego, así que no puede enviar nada.',
  writeTo: 'Puedes escribir a',
  kind: '¿Qué quieres hacer?',
  kinds: { message: 'Escribirnos', review: 'Dejar una opinión' },
  rating: 'Tu valoración',
  stars: (stars) => count(stars, 'estrella', 'estrellas'),
  name: 'Nombre',
  email: 'Correo',
  message: 'Mensaje',
  comment: 'Comentario',
  optional: 'Opcional.',
  send: 'Enviar',
  sending: 'Enviando…',
  sent: 'Enviado. ¡Gracias!',
  copy: 'Copiar mensaje',
  faults: {
    name: 'Dinos tu nombre.',
    email: 'Escribe una dirección como nombre@example.org.',
    message: 'Escribe antes unas palabras.',
    rating: 'Elige de una a cinco estrellas.',
  },
  failures: {
    offline: 'No se ha enviado: no hay conexión con el servicio de correo. Tu texto sigue aquí.',
    'timed-out':
      'El servicio de correo no ha respondido y puede que no se haya enviado. Tu texto sigue aquí.',
    busy: 'No se ha enviado: el servicio de correo está ocupado. Espera un momento y vuelve a intentarlo.',
    refused: 'No se ha enviado: el servicio de correo lo ha rechazado. Tu texto sigue aquí.',
  },
};

export const about: Messages['about'] = {
  credits: 'Créditos',
  creditSections: [
    {
      heading: 'Inspirado en',
      items: [
        'Neon Hangman, por un juego de palabras que brilla.',
        'Hey! Wake Up!, por una clase que no aguanta despierta.',
        'El ahorcado de compañeros de Relaciona, por aprender nombres jugando.',
      ],
    },
    {
      heading: 'Tipografías',
      items: [
        'Monoton, de Vernon Adams. SIL Open Font License 1.1.',
        'VT323, de Peter Hull. SIL Open Font License 1.1.',
        'Atkinson Hyperlegible Next, del Braille Institute. SIL Open Font License 1.1.',
      ],
    },
    {
      heading: 'Dibujos, sonido y palabras',
      items: [
        'La clase de prueba está dibujada con Open Peeps, de Pablo Stanley (CC0 1.0), mediante DiceBear (MIT). Sus alumnos son inventados.',
        'Los demás dibujos y todo el sonido se hicieron para este juego. Licencia MIT, como su código.',
        'Las listas de palabras, sus pistas y la traducción al español están escritas por un modelo de lenguaje.',
        'La ortografía se comprueba con SCOWL, de Kevin Atkinson (licencia permisiva propia). Las palabras se filtran con Obscenity (MIT).',
      ],
    },
  ],
  privacy: 'Privacidad',
  staysHeading: 'Lo que se queda en este dispositivo',
  stays: [
    'Tus ajustes, puntuaciones y partidas, y todos los nombres y fotos de tus clases. Solo salen en un archivo que guardes tú.',
    'No hay cuentas, cookies, anuncios ni analíticas.',
  ],
  leavesHeading: 'Lo que sale de él',
  leaves: [
    'Lo que escribas en Contacto llega a quien gestiona el sitio a través de EmailJS, cuando pulsas Enviar.',
    'Si el sitio tiene activadas las palabras en línea, se pide una palabra al azar a WordsAPI. De ti solo recibe tu dirección de red, y puedes desactivarlo en Ajustes.',
    'Los iconos para compartir son simples enlaces. Esos sitios no saben nada hasta que pulsas uno.',
  ],
};
