import { grammarOf } from '../../../shared/i18n/grammar';
import type { en } from './messages';

const { count, date } = grammarOf('es');

export const es: typeof en = {
  profiles: {
    title: 'Perfiles',
    how: [
      'Cada alumno escanea un código y envía su nombre, una foto y cómo se pronuncia.',
      'Nunca ven tu lista. El servidor no puede leer lo que envían.',
      'En la clase no cambia nada hasta que tú lo apruebas.',
    ],
    start: 'Mostrar el código',
    noServer:
      'Esto necesita el servidor del juego, y este sitio no tiene. Podéis pasaros este dispositivo.',
    scan: 'Escanea y envía tu perfil',
    typeCode: (address) => `O entra en ${address} y escribe`,
    link: 'Enlace del perfil',
    until: (at) =>
      `El código vale hasta el ${date(at)}. Lo enviado espera en el servidor 400 días más.`,
    ended: 'El código ha caducado. Revisa lo que ha llegado y podrás mostrar uno nuevo.',
    stop: 'Dejar de recoger',
    reallyStop:
      'El código dejará de funcionar. Los perfiles que han llegado se quedan aquí para que los revises.',
    yesStop: 'Sí, parar',
    waiting: (profiles) =>
      profiles === 0
        ? 'No hay perfiles pendientes'
        : count(profiles, 'perfil pendiente', 'perfiles pendientes'),
    unread: (profiles) =>
      `${count(profiles, 'perfil no se ha', 'perfiles no se han')} podido leer. Lo ilegible se borra del servidor. Pide a quien falte que lo envíe otra vez.`,
    newer: (profiles) =>
      `${count(profiles, 'perfil necesita', 'perfiles necesitan')} una versión más nueva de Neon Recess. Actualiza esta página antes de dejar de recoger.`,
    review: (profiles) => `Revisar ${count(profiles, 'perfil', 'perfiles')}`,
    noneLeft: 'No queda nada que revisar',
    theirPhoto: 'La foto que ha enviado',
    goesBy: (name) => `Prefiere ${name}`,
    onYourList: 'En tu lista',
    asNew: 'Añadir como persona nueva',
    choose: 'Elige…',
    severalFit: 'El nombre encaja con más de una persona.',
    approve: 'Aprobar',
    later: 'Más tarde',
    discard: 'Descartar',
    reallyDiscard: (name) => `¿Borrar el perfil enviado como ${name}? No se puede deshacer.`,
    discardAll: 'Descartar todos',
    reallyDiscardAll: '¿Borrar todos los perfiles pendientes? No se puede deshacer.',

    yourProfile: 'Tu perfil',
    whoSees:
      'Solo tu profe, quien te ha dado este código, puede abrir lo que envíes. Lo usará para aprenderse tu nombre, y puede enseñarlo en clase o compartirlo con otros docentes. El servidor no puede leerlo, y lo borra cuando tu profe lo ha revisado o, si no, a los 400 días más o menos. La foto es opcional.',
    fields: {
      name: { label: 'Tu nombre', detail: 'Con apellidos, como en la lista de clase.' },
      preferred: { label: 'Nombre preferido', detail: 'Opcional. Cómo te gusta que te llamen.' },
      note: {
        label: 'Cómo se pronuncia',
        detail: 'Opcional. Escríbelo como suena: Xoán es «shoán».',
      },
    },
    send: 'Enviar',
    sending: 'Enviando…',
    sent: '¡Enviado!',
    sentDetail: 'Tu profe lo revisará antes de usarlo. En este dispositivo no queda nada.',
    sendAnother: 'Enviar otro',
  },
};
