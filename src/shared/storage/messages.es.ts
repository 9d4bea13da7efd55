import type { en } from './messages';

export const es: typeof en = {
  drafts: {
    unsaved: 'Has dejado algo sin guardar.',
    resume: 'Volver a ello',
    discard: 'Empezar de nuevo',
    reallyDiscard: 'Se descartará lo que no hayas guardado aquí.',
    yesDiscard: 'Sí, descartar',
  },

  backupReminder: {
    text: 'Has añadido mucho que solo está en este navegador. Una copia lo pone a salvo.',
    backUp: 'Guardar una copia',
  },
};
