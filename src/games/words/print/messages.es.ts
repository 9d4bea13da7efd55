import { grammarOf } from '../../../shared/i18n/grammar';
import type { en } from './messages';

const { count } = grammarOf('es');

export const es: typeof en = {
  sheets: {
    title: (name) => `Imprimir: ${name}`,
    kind: 'Ficha',
    kinds: { write: 'Mira, tapa y escribe', search: 'Sopa de letras', cards: 'Tarjetas' },
    anyDirection: 'También en diagonal y al revés',
    withAnswers: 'Hoja de soluciones',
    another: 'Otra sopa',
    batch: 'Palabras para imprimir',
    noQr: 'Esta lista es demasiado larga para un código QR, así que sus fichas no lo llevan.',
    scan: 'Escanea y juega',
    name: 'Nombre',
    date: 'Fecha',
    page: (at, of) => `${at} de ${of}`,
    answers: 'Soluciones',
    write: {
      task: 'Mira la palabra y dila. Tápala, escríbela y compruébala.',
      look: 'Mira',
      attempt: (at) => `Intento ${at}`,
    },
    cards: {
      task: 'Recorta por las líneas discontinuas.',
      pairs:
        'Recorta por las líneas discontinuas. Mezcla las tarjetas y empareja cada palabra con su pista.',
    },
    key: { word: 'Palabra', hint: 'Pista', sentence: 'Oración' },
    search: {
      task: 'Busca estas palabras. Están en horizontal y en vertical.',
      anyWay: 'Busca estas palabras. Están en cualquier dirección, incluso al revés.',
      grid: (size) => `Una cuadrícula de letras, de ${size} por ${size}`,
      unplaced: (words) =>
        `${count(words, 'palabra no está', 'palabras no están')} en la sopa de letras:`,
      why: {
        script: 'Su escritura no se puede repartir a una letra por casilla',
        'too-short': 'Una sola letra',
        'too-long': 'Más de 20 letras',
        'no-room': 'No queda sitio en la cuadrícula',
      },
      noScript:
        'Con estas palabras no se puede hacer una sopa de letras: su escritura no se puede repartir a una letra por casilla. Las otras dos fichas sí se pueden imprimir.',
    },
  },
};
