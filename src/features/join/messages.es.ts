import type { en } from './messages';

export const es: typeof en = {
  join: {
    code: 'Código',
    codeDetail: 'El que te ha dado tu profe, para una sala, una tarea o tu perfil.',
    noCode: 'Un código tiene cinco letras u ocho. Revísalo e inténtalo de nuevo.',
    noServer: 'Este sitio no tiene códigos. Abre el enlace de tu profe, o escanea su código QR.',
  },
};
