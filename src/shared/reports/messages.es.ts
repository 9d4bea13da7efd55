import { grammarOf } from '../i18n/grammar';
import type { en } from './messages';

const { count, list } = grammarOf('es');

export const es: typeof en = {
  reports: {
    results: 'Resultados',
    way: 'Forma de jugar',
    pupil: 'Estudiante',
    grades: { first: 'Bien a la primera', later: 'Bien al final', 'not-yet': 'Todavía no' },
    notAsked: 'No se preguntó',
    help: 'Pulsa una marca para ver qué escribió, o un nombre para corregirlo.',
    attempt: (number) => `Intento ${number}`,
    flags: {
      late: 'Con retraso',
      'too-early': 'Fecha anterior a la tarea',
      'marks-missing': 'Faltan marcas',
    },
    tooEarly: (date) =>
      `Lleva fecha del ${date}, antes de ponerse la tarea. El reloj de su dispositivo iba mal, o el resultado se ha alterado.`,
    marksMissing: 'Hay palabras de la tarea sin marca: puede que el resultado se haya alterado.',
    notes: 'Notas',
    unmatched: 'Sin identificar',
    hardest: 'Palabras más difíciles',
    noneHard: 'Todo el mundo acertó todas a la primera.',
    missedBy: (missed, asked) => `${count(missed, 'fallo', 'fallos')} de ${asked}`,
    slip: (typed) => `«${typed}»`,
    missing: (pupils) => `Sin entregar: ${pupils}`,
    allIn: 'Todo el mundo ha entregado.',
    tookPart: {
      homework: (pupils) =>
        pupils === 0
          ? 'Nadie ha entregado todavía'
          : `${count(pupils, 'estudiante ha', 'estudiantes han')} entregado`,
      room: (pupils) => count(pupils, 'participante', 'participantes'),
    },
    handedInOf: (pupils, of) => `Entregas: ${pupils} de ${of}`,
    namesUnmatched: (names) => `${count(names, 'nombre', 'nombres')} por identificar`,
    names: list,
    typedInstead: 'En su lugar puso',
    typedName: (name, date) => `Entregado como «${name}» el ${date}.`,
    who: '¿Quién es?',
    nobody: 'Nadie de la clase',
    remove: 'Quitar este resultado',
    reallyRemove: (name) => `Este resultado de ${name} se quitará del informe.`,
    print: 'Imprimir',
    export: 'Exportar en CSV',
    columns: [
      'Estudiante',
      'Nombre escrito',
      'Intento',
      'Fecha',
      'Forma de jugar',
      'Bien a la primera',
      'Preguntas',
    ],
  },
};
