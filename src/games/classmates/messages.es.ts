import { grammarOf } from '../../shared/i18n/grammar';
import { es as core } from '../../shared/i18n/messages.es';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  classmates: {
    ...core.site.games.classmates,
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
    ask: { title: 'Elegir a alguien', detail: 'A quién preguntar, para que a todos les toque.' },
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
  },

  editing: {
    addFiles: 'Añadir desde archivos',
    addPerson: 'Añadir una persona',
    edit: (name) => `Editar a ${name}`,
    noPhoto: 'Sin foto',
    missingPhotos: (people) =>
      `Falta la foto de ${count(people, 'persona', 'personas')}. En los juegos solo sale quien la tiene.`,
    fields: {
      given: { label: 'Nombre' },
      family: { label: 'Apellidos' },
      preferred: { label: 'Nombre preferido', detail: 'Se muestra en lugar del nombre de pila.' },
      nickname: { label: 'Apodo', detail: 'Vale como respuesta correcta.' },
      note: { label: 'Cómo se pronuncia' },
      pronouns: { label: 'Pronombres' },
      memo: { label: 'Tu nota', detail: 'Algo que te ayude a recordar. Solo se ve en Práctica.' },
    },
    nameFaults: {
      blank: 'Escribe primero un nombre.',
      'too-long': 'Un nombre puede tener 80 caracteres como máximo.',
    },
    me: 'Soy yo',
    meDetail: 'En este dispositivo, los juegos no te preguntarán tu propio nombre.',
    removePerson: 'Quitar',
    reallyRemove: (name) => `¿Quitar a ${name} y su foto de esta clase? No se puede deshacer.`,
    photo: 'La foto',
    takePhoto: 'Hacer foto',
    choosePhoto: 'Elegir foto',
    removePhoto: 'Quitar foto',
    snap: '¡Foto!',
    closeCamera: 'Cerrar cámara',
    noCamera: 'Aquí no se puede usar la cámara. Elige una foto.',
    crop: 'Recortar',
    zoom: 'Zoom',
    across: 'Horizontal',
    down: 'Vertical',
    tools: 'Esta clase',
    print: 'Imprimir la orla',
    saveFile: 'Guardar como archivo',
    withPronouns: {
      label: 'Incluir los pronombres en el archivo',
      detail: 'Quien reciba el archivo podrá leerlos.',
    },
    fileMade:
      'El archivo lleva los nombres que se muestran, los apodos, cómo se dicen y las fotos. Para abrirlo en otro dispositivo, elige Compañeros, Nueva clase.',
    rename: 'Cambiar el nombre',
    deleteClass: 'Borrar la clase',
    reallyDelete: (name) =>
      `¿Borrar ${name} con sus fotos, su historial de práctica y sus puntuaciones? No se puede deshacer.`,
    changes: {
      details: {
        name: 'Nombre',
        preferred: 'Nombre preferido',
        nickname: 'Apodo',
        note: 'Cómo se dice',
        pronouns: 'Pronombres',
        photoId: 'Foto',
        username: 'Usuario',
        schoolId: 'ID',
        group: 'Grupo',
        emailHash: 'Correo',
      },
      none: 'nada',
      hidden: '(no se muestra)',
      to: 'pasa a ser',
      oldPhoto: 'la foto anterior',
      newPhoto: 'una foto nueva',
      byPupils: 'Cambios del alumnado',
      putBack: 'Deshacer',
      keepAll: 'Conservar estos cambios',
    },
    profile: {
      title: 'Completa tu perfil',
      passRound: 'Pasad el dispositivo',
      explanation:
        'Cada alumno busca su nombre, añade una foto y dice cómo le gusta que le llamen. Hasta que lo desbloquees, el resto del juego queda cerrado y no se puede borrar nada.',
      pin: 'PIN',
      pinDetail:
        'Opcional. Sin PIN, cualquiera puede desbloquearlo. Se desbloquea solo al cabo de una hora.',
      start: 'Empezar',
      findName: 'Busca tu nombre',
      thanks: (name) => `¡Gracias, ${name}! Pásalo a otra persona.`,
      end: 'Docente: terminar',
      teacherOnly: 'Esto es para tu profe. Si no lo eres, ¡pásalo!',
      unlock: 'Desbloquear',
      wrongPin: 'Ese no es el PIN.',
    },
  },
};
