import { es as core } from '../../shared/i18n/messages.es';
import type { en } from './messages';

export const es: typeof en = {
  about: {
    credits: core.site.links.credits,
    creditSections: [
      {
        heading: 'Inspirado en',
        items: [
          'Neon Hangman, por un juego de palabras que brilla.',
          'Hey! Wake Up!, por una clase que no aguanta despierta.',
          'El ahorcado de compañeros de Relaciona, por aprender nombres jugando.',
          'Kahoot y Blooket, por una clase que juega a una. Spelling Shed, Wordwall y Quizlet, por una lista que se juega de muchas formas.',
        ],
      },
      {
        heading: 'Tipografías',
        items: [
          'Monoton, de Vernon Adams. SIL Open Font License 1.1.',
          'VT323, de Peter Hull. SIL Open Font License 1.1.',
          'Andika, de SIL International. SIL Open Font License 1.1.',
          'Atkinson Hyperlegible Next, del Braille Institute. SIL Open Font License 1.1.',
        ],
      },
      {
        heading: 'Dibujos, sonido y palabras',
        items: [
          'La clase de prueba está dibujada con Open Peeps, de Pablo Stanley (CC0 1.0), mediante DiceBear (MIT). Sus alumnos son inventados.',
          'Los demás dibujos y todo el sonido se hicieron para este juego. Licencia MIT, como su código.',
          'Las listas de palabras, sus pistas y la traducción al español están escritas por un modelo de lenguaje.',
          'La ortografía se comprueba con SCOWL, de Kevin Atkinson (licencia permisiva propia), y con el diccionario de RLA-ES, de Santiago Bosio y otros (GPL 3, LGPL 3 o MPL 1.1). Las palabras se filtran con Obscenity (MIT).',
          'Las orlas en PDF se leen con pdf.js (Apache 2.0) y los mapas de caracteres de Adobe (BSD).',
        ],
      },
    ],
    privacy: core.site.links.privacy,
    staysHeading: 'Lo que se queda en este dispositivo',
    stays: [
      'Tus ajustes, puntuaciones y partidas, y todos los nombres y fotos de tus clases. Solo salen en un archivo que guardes tú.',
      'Los informes de tus tareas y salas, y la clave que abre los resultados. La lista de una clase nunca se envía con una tarea.',
      'Una tarea hecha aquí guarda también aquí el nombre y las respuestas, hasta que se borre todo.',
      'No hay cuentas, anuncios ni analíticas. Si inicias sesión como docente, una cookie lo recuerda durante 12 horas, o hasta que la cierres. Cerrarla sin conexión deja otra que la anula.',
      'Un servidor puede tener delante un proxy, que pone la cookie neon-recess-process. Te mantiene en la misma parte del servidor, no dice nada de ti y desaparece al cerrar el navegador.',
    ],
    leavesHeading: 'Lo que sale de él',
    leaves: [
      'Lo que escribas en Contacto llega a quien gestiona el sitio a través de EmailJS, cuando pulsas Enviar.',
      'Si el sitio tiene activadas las palabras en línea, se pide una palabra o su significado a WordsAPI. De ti solo recibe tu dirección de red, y puedes desactivarlo en Ajustes.',
      'En una sala o al competir, tu apodo, tu personaje, tus jugadas y tu puntuación van al servidor del que vino esta página, igual que las palabras que el anfitrión toma de una lista. Las puntuaciones compartidas se quedan allí. En ¿Quién es quién?, el servidor solo sabe qué figura era la correcta.',
      'Cada página abierta da al servidor un número al azar, para que solo use su parte de los límites del centro. Al recargar se crea otro.',
      'El enlace a un reto o a una lista lleva sus palabras, y solo va adonde tú lo envíes.',
      'El título, las palabras y las opciones de una tarea van al servidor del que vino esta página, o a su enlace si no hay servidor. Puede leerlos quien tenga el enlace o el código.',
      'Al terminar una tarea, tu nombre y tus respuestas se cifran en este dispositivo para que solo tu profe pueda leerlos. El servidor ve cuándo llegó un resultado, su tamaño y tu dirección de red. Acepta resultados durante 20 semanas, y los borra 400 días después, o cuando tu profe borra la tarea.',
      'El perfil que envías a tu profe, con tu nombre, tu foto y cómo se pronuncia el nombre, se cifra del mismo modo. El servidor lo borra cuando tu profe lo ha revisado, o si no, 400 días después de que caduque el código. Tu profe puede guardarlo con la clase, mostrarlo en los juegos y darlo a otras personas en un archivo de clase.',
      'El cifrado no impide que alguien dé otro nombre, ni que quien gestiona el sitio cambie su código. Al escribir un código confías en que el servidor entregue la clave de tu profe; un enlace o un código QR la comprueban.',
      'Los iconos para compartir son simples enlaces. Esos sitios no saben nada hasta que pulsas uno.',
    ],
  },
};
