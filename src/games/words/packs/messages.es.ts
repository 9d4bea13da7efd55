import { grammarOf } from '../../../shared/i18n/grammar';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  packs: {
    title: 'Mis listas',
    new: 'Nueva lista',
    newDetail:
      'Escribe, pega o abre una lista de palabras. Luego juégala, o pásala a la clase con un código QR.',
    myWords: 'Mis palabras',
    name: 'Nombre de la lista',
    entries: 'Palabras',
    entriesDetail:
      'Una palabra o frase en cada línea. Para dar una pista, escribe: nutria - Flota boca arriba.',
    file: 'Elige o suelta un archivo',
    fileDetail: 'Texto, CSV o Excel.',
    save: 'Guardar lista',
    edit: 'Editar',
    delete: (name) => `Borrar ${name}`,
    reallyDelete: (name) => `¿Borrar ${name} con sus palabras? No se puede deshacer.`,
    words: (words) => count(words, 'palabra', 'palabras'),
    nothingYet: 'Tus palabras aparecerán aquí.',
    andMore: (words) => `Y ${count(words, 'palabra más', 'palabras más')}.`,
    hintHidden: '(Esta pista contiene la palabra, así que no se mostrará.)',
    unplayable: (lines) => `${count(lines, 'entrada no se puede', 'entradas no se pueden')} jugar`,
    problems: {
      'nothing-to-guess': 'no tiene ninguna letra que adivinar.',
      'too-long': 'pasa de 60 caracteres.',
      'hint-too-long': 'su pista pasa de 300 caracteres.',
      repeated: 'ya está en la lista.',
    },
    link: 'Enlace de la lista',
    invitation: (name) => `Palabras para jugar: ${name}`,
    tooLong: 'Esta lista es demasiado larga para un enlace o un código QR. Envía el archivo.',
    export: 'Exportar en CSV',
    header: ['palabra', 'pista'],
    received: (words) => `Te han enviado ${count(words, 'palabra', 'palabras')}.`,
    sameName: (words: number): string =>
      `Ya tienes otra lista con este nombre, de ${count(words, 'palabra', 'palabras')}.`,
    replace: 'Sustituirla y jugar',
    keepBoth: 'Conservar las dos',
    keepAndPlay: 'Jugar',
  },
};
