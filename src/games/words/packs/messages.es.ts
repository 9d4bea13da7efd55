import { grammarOf } from '../../../shared/i18n/grammar';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  packs: {
    title: 'Listas de palabras',
    new: 'Nueva lista',
    newDetail:
      'Escribe, pega o abre una lista de palabras. Luego juégala, o pásala a la clase con un código QR.',
    myWords: 'Mis palabras',
    name: 'Nombre de la lista',
    entries: 'Palabras',
    entriesDetail:
      'Una palabra o frase en cada línea. Para dar una pista, escribe: nutria - Flota boca arriba.',
    file: 'Elige o suelta un archivo',
    fileDetail: 'Texto, Word, CSV o Excel.',
    settings: 'Tildes y apoyos',
    accentsCount: 'Las tildes cuentan',
    accentsDetail: 'Si se desactiva, «cafe» vale por «café».',
    supportsDetail: 'Estos apoyos van con la lista, para todo el que tenga su enlace.',
    starters: 'O prueba una de estas',
    save: 'Guardar lista',
    open: 'Juegos, tareas y fichas',
    edit: 'Editar',
    delete: (name) => `Borrar ${name}`,
    reallyDelete: (name) => `¿Borrar ${name} con sus palabras? No se puede deshacer.`,
    words: (words) => count(words, 'palabra', 'palabras'),
    nothingYet: 'Tus palabras aparecerán aquí.',
    andMore: (words) => `Y ${count(words, 'palabra más', 'palabras más')}.`,
    hintHidden: '(Esta pista contiene la palabra, así que no se mostrará.)',
    hintLanguage: 'Idioma de las pistas',
    noKeys: (language) =>
      `El ahorcado no puede jugar estas palabras en ${language}, porque no tiene teclas para ellas. Sus teclas son letras latinas, griegas o cirílicas, según el idioma de la lista.`,
    fewKeys: (words, language) =>
      `El ahorcado se saltará ${count(words, 'palabra', 'palabras')} que no puede escribir con sus teclas de ${language}.`,
    column: (place, name) => name || `Columna ${place}`,
    roles: {
      word: 'Palabra',
      hint: 'Pista',
      also: 'Variantes',
      sentence: 'Oración',
      picture: 'Emoji',
      option: 'Opción de test',
      skip: 'No se usa',
    },
    doubts: {
      pairs: {
        notice: 'Esta lista no está clara. Cada línea se ha leído como una palabra y su pista.',
        otherwise: 'Todas son palabras',
      },
      grid: {
        notice: 'Esta lista no está clara. Todas las columnas se han leído como palabras.',
        otherwise: 'La segunda columna son pistas',
      },
    },
    swap: 'Intercambiar palabra y pista',
    splitAtSlashes: 'Separar palabras por la barra (/)',
    splitAtSpaces: 'Separar líneas por los espacios',
    leftOut: (lines) => count(lines, 'línea omitida', 'líneas omitidas'),
    bringBack: 'Recuperar',
    correct: 'Corregir',
    why: {
      setting: 'parece un ajuste del archivo',
      header: 'parece el nombre de las columnas',
      heading: 'parece un título o una instrucción',
      total: 'parece un total',
      joined: 'se ha unido a la pista anterior',
      'no-word': 'no tiene ninguna letra que adivinar',
      'too-long': 'pasa de 60 caracteres',
      'hint-too-long': 'su pista o su oración pasa de 300 caracteres',
      repeated: 'ya está en la lista',
    },
    link: 'Enlace de la lista',
    invitation: (name) => `Palabras para jugar: ${name}`,
    tooLong: 'Esta lista es demasiado larga para un enlace o un código QR. Envía el archivo.',
    export: 'Exportar en CSV',
    fields: {
      word: 'palabra',
      hint: 'pista',
      also: 'también',
      sentence: 'oración',
      picture: 'emoji',
    },
    received: (words) => `Te han enviado ${count(words, 'palabra', 'palabras')}.`,
    sameName: (words: number): string =>
      `Ya tienes otra lista con este nombre, de ${count(words, 'palabra', 'palabras')}.`,
    replace: 'Sustituirla',
    keepBoth: 'Conservar las dos',
  },
};
