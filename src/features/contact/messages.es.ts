import { grammarOf } from '../../shared/i18n/grammar';
import { es as core } from '../../shared/i18n/messages.es';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  contact: {
    title: core.site.links.contact,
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
      'sent-before-edits':
        'Lo que has cambiado durante el envío no se ha enviado. Tu texto sigue aquí.',
      busy: 'No se ha enviado: el servicio de correo está ocupado. Espera un momento y vuelve a intentarlo.',
      refused: 'No se ha enviado: el servicio de correo lo ha rechazado. Tu texto sigue aquí.',
    },
  },
};
