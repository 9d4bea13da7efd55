import type { Messages } from '../en/all';

export const site: Messages['site'] = {
  name: 'Neon Recess',
  tagline: 'Tres juegos de clase. Sin registro.',
  about: 'Sobre este sitio',
  games: {
    classmates: {
      title: 'Compañeros',
      blurb: 'Mira la cara y adivina el nombre. Conoce a tu clase.',
    },
    wakeUp: {
      title: '¡Eh! ¡Despierta!',
      blurb: 'Que nadie duerma cuando la profe se dé la vuelta.',
    },
  },
  links: { credits: 'Créditos', privacy: 'Privacidad', contact: 'Contacto', data: 'Tus datos' },
  backToArcade: 'Volver a los juegos',
  offlineReady: 'Listo para jugar sin conexión.',
  newVersion: 'Hay una versión nueva del juego.',
  update: 'Actualizar',
  later: 'Más tarde',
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
      'No se ha guardado: el almacenamiento de este navegador está lleno, bloqueado o no responde. No ha cambiado nada.',
    gone: 'No se ha guardado: se ha borrado en otra pestaña.',
    newer:
      'No se ha guardado: lo ha cambiado una versión más nueva del juego. Recarga para actualizar.',
  },
  troubles: {
    'not-sent': 'Tu mensaje no se ha enviado. Te espera en el formulario de contacto.',
    'not-saving':
      'No se está guardando: el almacenamiento del navegador está lleno o bloqueado. Puedes seguir jugando.',
    repaired:
      'Algunos datos guardados estaban dañados. Hemos conservado todo lo legible y apartado el resto.',
    newer:
      'Aquí hay datos de una versión más nueva. Siguen intactos y no se guarda nada encima. Recarga para actualizar.',
  },
};
