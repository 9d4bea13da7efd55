import type { en } from './messages';

export const es: typeof en = {
  refusals: {
    'not-a-picture': 'No es una imagen que el navegador pueda abrir.',
    heic: 'Es una foto HEIC, que solo abre Safari. Expórtala como JPEG o, en un iPhone, elige Ajustes, Cámara, Formatos, Más compatible.',
    'photo-too-large': 'Una foto puede ocupar 30 MB como máximo.',
    'photo-too-many-pixels': 'Una foto puede tener 100 megapíxeles como máximo.',
    'not-a-table': 'Este archivo no es una lista que se pueda leer. Guárdalo como CSV o .xlsx.',
    'old-excel':
      'Es un archivo antiguo de Excel. Ábrelo en Excel, elige Archivo, Guardar como y Libro de Excel (.xlsx).',
    locked: 'Este archivo tiene contraseña. Guarda una copia sin ella.',
    'list-too-large': 'Una lista de clase puede ocupar 5 MB como máximo.',
    'too-many-people': 'Una lista de clase puede tener 2000 personas como máximo.',
    'no-names': 'No se han encontrado nombres en esta lista.',
    'empty-class':
      'Una clase necesita al menos una persona. Añade antes una lista, fotos o nombres.',
    offline: 'No se pudo crear el archivo. Comprueba la conexión y recarga.',
    'pack-too-large': 'Una lista de palabras puede ocupar 2 MB como máximo.',
    'too-many-words': 'Una lista de palabras puede tener 10 000 entradas como máximo.',
    'no-words': 'No se han encontrado palabras que se puedan jugar.',
    'archive-damaged': 'Este zip o libro está dañado o incompleto. Descárgalo otra vez.',
    'archive-too-large': 'Un zip o libro puede ocupar 2 GB como máximo al descomprimirse.',
    'archive-too-many-entries': 'Un zip o libro puede tener 5000 elementos como máximo.',
    unreadable: 'No se pudo leer este archivo. Comprueba la conexión y que el archivo sigue ahí.',
    'file-too-large':
      'Una copia de seguridad o un archivo de clase puede ocupar 300 MB como máximo.',
    'file-too-deep':
      'Este archivo anida sus datos a más de 32 niveles, y ninguna copia de seguridad ni archivo de clase lo hace. Consigue otra copia.',
    'file-damaged': 'Este archivo está dañado o incompleto. Consigue otra copia.',
    'file-newer':
      'Este archivo se guardó con una versión más nueva de Neon Recess. Recarga para actualizar y vuelve a intentarlo.',
    'not-a-backup': 'Esto no es una copia de seguridad de Neon Recess.',
    'is-a-backup':
      'Esto es una copia de seguridad. Ábrela en Tus datos, al pie de la pantalla de inicio.',
    'is-a-class':
      'Esto es una clase, no una copia de seguridad. Ábrela en Compañeros, Nueva clase.',
    'link-damaged': 'Este enlace está incompleto o dañado. Pídelo otra vez y ábrelo entero.',
    'link-newer':
      'Este enlace se creó con una versión más nueva de Neon Recess. Recarga para actualizar.',
    'pdf-unreadable': 'No se ha podido leer este PDF.',
    'pdf-old-browser':
      'Este navegador es demasiado antiguo para leer un PDF. Usa Safari 16.4, Chrome 111, Firefox 119 o posterior, o trae una lista y las fotos.',
    'pdf-too-large': 'Un PDF puede tener 100 MB y 500 páginas como máximo.',
    'link-too-long': 'No cabe en un enlace, que admite 8.000 caracteres. Elige menos palabras.',
    'wrong-key':
      'La copia del servidor no coincide con este enlace, y no es seguro usarla. Pide otra vez el enlace a tu profe.',
    'no-answer': 'El servidor no ha respondido. Comprueba la conexión e inténtalo de nuevo.',
    'bad-request': 'El servidor no lo ha entendido. Recarga para actualizar e inténtalo de nuevo.',
    'too-many-requests':
      'El servidor ha recibido demasiadas peticiones desde aquí. Inténtalo dentro de un minuto.',
    'server-error': 'El servidor tiene un fallo ahora mismo. Tu conexión funciona.',
    'too-large': 'Es demasiado grande para el servidor.',
    'no-such-box': 'No hay nada con este código. Puede estar mal escrito, cerrado o caducado.',
    'not-owner': 'El servidor dice que esto es de otra persona.',
    'staff-only': 'En este servidor hace falta la clave del profesorado.',
    'box-full': 'El servidor ya no admite más envíos de estos. Avisa a tu profe.',
    'store-full': 'El servidor está lleno. Avisa a quien lo administra.',
  },

  reading: {
    preview: 'Vista previa',
    line: (line) => `Línea ${line}`,
    showMore: 'Ver más',
  },

  notSaved: {
    full: 'No se ha guardado: no queda espacio en este dispositivo. No ha cambiado nada. Libera espacio y vuelve a intentarlo.',
    unavailable:
      'No se ha guardado: el almacenamiento de este navegador está lleno, bloqueado o no responde. No ha cambiado nada.',
    gone: 'No se ha guardado: se ha borrado en otra pestaña.',
    newer:
      'No se ha guardado: lo ha cambiado una versión más nueva del juego. Recarga para actualizar.',
  },
};
