import { grammarOf } from '../../shared/i18n/grammar';
import type { en } from './messages';

const { count, list } = grammarOf('es');

const words = (amount: number): string => count(amount, 'palabra', 'palabras');
const due = (date: string): string => `Para el ${date}`;

export const es: typeof en = {
  homework: {
    title: 'Tarea',
    words,
    due,
    about: (amount, ways, date) =>
      [words(amount), list(ways), ...(date ? [due(date)] : [])].join(' · '),

    set: 'Poner una tarea',
    whichPack: '¿Con qué palabras?',
    newPack: 'Nueva lista',
    newPackDetail: 'Pega la lista de esta semana.',
    name: 'Título',
    wordsChosen: (chosen, of) => `Palabras: ${chosen} de ${of}`,
    wordsUpTo: (most) => `Elige hasta ${most}`,
    chooseAll: 'Todas',
    chooseFirst: (most) => `Las ${most} primeras`,
    chooseNone: 'Ninguna',
    moreWords: 'Mostrar más',
    ways: 'Formas de jugar',
    dueDate: 'Fecha de entrega',
    dueDetail: 'Opcional. Lo que llegue después se marca con retraso.',
    class: 'Clase',
    classDetail: 'Para ver quién no ha entregado. Sus nombres no salen de este dispositivo.',
    noClass: 'Sin clase',
    keyWarning:
      'Solo este navegador tiene la clave de los resultados. Sin copia de seguridad, si se borra el navegador se pierden para siempre. Una copia guardada tras poner la primera tarea sirve también para las siguientes.',
    backUp: 'Guardar una copia',
    faults: {
      noWords: 'Elige al menos una palabra.',
      noWays: 'Elige al menos una forma de jugar.',
      pastDue: 'Elige una fecha de hoy en adelante, o ninguna.',
    },
    create: 'Crear tarea',

    handOut: 'Repártela',
    link: 'Enlace de la tarea',
    invitation: (title) => `Tarea: ${title}`,
    typeCode: (address) => `Pueden abrir el enlace, o escribir este código en ${address}`,
    slips: 'Tiras para imprimir',
    scanOrType: (address) => `Escanea, o entra en ${address} y escribe:`,
    scanToStart: 'Escanea esto para empezar.',
    tooLongForSlips:
      'Esta tarea es demasiado larga para un código QR que un móvil pueda leer. Envía el enlace, o pon menos palabras.',

    collect: 'Recógela',
    byThemselves: (date) =>
      `Los resultados llegan aquí solos hasta el ${date}. El servidor no puede leerlos.`,
    stoppedTaking: (date) => `Esta tarea dejó de aceptar resultados el ${date}.`,
    closed: 'El servidor ya no guarda esta tarea. Los resultados siguen en este dispositivo.',
    addResults: 'Añadir resultados',
    addResultsDetail: 'Pega enlaces de resultado: uno, o un hilo entero de mensajes.',
    add: 'Añadir',
    scan: 'Escanear',
    scanDetail: 'Acerca a la cámara cada código QR, uno tras otro.',
    noCamera:
      'No se ha podido abrir ninguna cámara. Necesita tu permiso y una dirección https. Pega los enlaces.',
    noLinks: 'Ahí no hay ningún enlace de resultado.',
    added: (results) =>
      results === 0
        ? 'Nada nuevo.'
        : `${count(results, 'resultado añadido', 'resultados añadidos')}.`,
    repeated: (results) => `${count(results, 'resultado ya estaba', 'resultados ya estaban')}.`,
    elsewhere: (results) =>
      `${count(results, 'resultado guardado', 'resultados guardados')} en otra tarea tuya.`,
    unread: (results) =>
      `${count(results, 'resultado apartado', 'resultados apartados')} por cortes, daños o no ser de tus tareas.`,
    setAside: (results) => `Apartados en total, por dañados o ajenos a esta tarea: ${results}.`,
    deleted: (messages) => `Borrados del servidor, por no poder descifrarse: ${messages}.`,
    newer: (results) =>
      `${count(results, 'resultado necesita', 'resultados necesitan')} una versión más nueva de Neon Recess. Actualiza esta página para recoger lo que espera en el servidor.`,
    notRead: (results) => count(results, 'ilegible', 'ilegibles'),
    makePack: 'Crear una lista con ellas',
    hardPack: (title) => `Las más difíciles: ${title}`,

    more: 'Gestionar esta tarea',
    privateLink: 'Enlace privado',
    privateLinkDetail:
      'Abre este informe en otro dispositivo tuyo. Quien lo tenga puede leer y borrar los resultados: no se lo des al alumnado.',
    copyPrivate: 'Copiar enlace privado',
    delete: 'Borrar tarea',
    reallyDelete: 'Esta tarea y sus resultados se borrarán de este dispositivo.',
    reallyDeleteBox:
      'Esta tarea y sus resultados se borrarán de este dispositivo y del servidor. Su enlace dejará de funcionar.',
    notHere:
      'Esta tarea no está en este dispositivo. Abre su enlace privado, o restaura tu copia de seguridad.',
    sealedResult: 'Un resultado cifrado',
    notSetHere:
      'Solo se abre donde se puso la tarea. Si eres estudiante, envía este enlace a tu profe. Si eres docente, pégalo allí en Añadir resultados, o restaura aquí tu copia y abre antes el enlace de la tarea.',
    openReport: 'Abrir el informe',
    yours: 'Esta tarea la pusiste tú.',

    setOn: (date) => `Puesta el ${date}`,
    older: 'Ver tareas anteriores',

    nameDetail: 'Como te llama tu profe, y con tu apellido.',
    onlyTeacher: 'Solo tu profe puede leer tu nombre y tus respuestas.',
    onThisDevice: 'Empezadas en este dispositivo',
    continueAs: (name) => `Seguir como ${name}`,
    resultOf: (name) => `Resultado de ${name}`,
    part: (part, of) => `Parte ${part} de ${of}`,
    laterToo: 'Puedes parar y volver luego. No perderás nada.',
    notLater: 'Este dispositivo no puede guardar tu avance. Termina antes de cerrar esta página.',
    wellDone: '¡Has terminado!',
    anotherGo: 'Otro turno',
    handedIn: 'Entregada.',
    handedInDetail: 'Ya está esperando a tu profe.',
    waiting:
      'Tu profe aún no la tiene. Está guardada aquí, y se enviará cuando esta página esté abierta y con conexión.',
    waitingUnkept:
      'Tu profe aún no la tiene, y este dispositivo no puede guardarla. Deja esta página abierta hasta que se entregue, o envía este enlace a tu profe.',
    sendYourself: 'Envíala tú',
    lastStep: 'Un último paso',
    sendLink: 'Envía este enlace a tu profe, o enséñale su código QR. Solo tu profe puede leerlo.',
    refused: 'El servidor ya no admite esta tarea. Envía este enlace a tu profe.',
    resultLink: 'Enlace del resultado',
    resultMessage: (title) => `Mi tarea: ${title}`,
  },
};
