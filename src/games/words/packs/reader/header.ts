import { filled, keyOf, vocabulary, wordCount } from '../../../../shared/tables/cells';

export interface Entry {
  line: number;
  word: string;
  hint: string;
}

export interface PackHeader {
  row: number;
  word: number;
  /** -1 when there is no column of hints. */
  hint: number;
}

const WORD =
  vocabulary(`word words term terms phrase phrases answer answers entry vocabulary vocab keyword
  keywords keyterm wordphrase wordorphrase vocabularyword vocabword spellingword spellingwords front
  palabra palabras termino terminos frase respuesta vocabulario vocablo concepto expresion
  palabrafrase palabraofrase palabraclave solucion`);
/** The best first. */
const HINT = [
  ...vocabulary(`hint hints clue clues pista pistas definition definitions definicion definiciones meaning
  meanings significado significados description descripcion translation traduccion explanation
  explicacion ayuda question pregunta back`),
];
const LANGUAGE = vocabulary(
  'english spanish french german ingles espanol castellano frances aleman',
);
const OTHER =
  vocabulary(`no n num number numero id level nivel category categoria topic tema unit unidad
  difficulty dificultad example ejemplo sentence partofspeech type tipo notes notas week semana`);
/** A header is never further down than this. */
const MAX_PREAMBLE = 15;

function headerKey(cell: string): string {
  return keyOf(
    cell
      .slice(0, 200)
      .normalize('NFKC')
      .replace(/\(.*\)/, ''),
  );
}

/** Whether a line heads a bare list. `answer` is as likely to be the first of its words. */
export function isWordHeader(cell: string, next = ''): boolean {
  const key = headerKey(cell);
  const standsOut = /^\p{Lu}/u.test(cell) && !/^\p{Lu}/u.test(next);
  return WORD.has(key) && (standsOut || /word|palabra|vocab|term/.test(key));
}

/** Reads a row as a header. With `isFirst`, one known and capitalised cell is enough. */
export function readPackHeader(cells: string[], isFirst: boolean): Omit<PackHeader, 'row'> | null {
  if (cells.length > 100 || filled(cells).length < 2) return null;
  const names = cells.map(headerKey);
  const isOther = (at: number): boolean => !names[at] || OTHER.has(names[at]);
  let word = names.findIndex((name) => WORD.has(name));
  let hint = names.indexOf(HINT.find((name) => names.includes(name)) ?? '?');
  const isCapitalised = /^\p{Lu}/u.test(cells[Math.max(word, hint)] ?? '');
  const isKnown =
    (word >= 0 && hint >= 0) ||
    (isFirst && names.filter((name) => LANGUAGE.has(name)).length > 1) ||
    (word >= 0 && names.every((name, at) => at === word || isOther(at) || LANGUAGE.has(name))) ||
    (isFirst && isCapitalised && cells.every((cell) => wordCount(cell) <= 2));
  if (!isKnown) return null;
  if (word < 0) word = names.findIndex((_, at) => at !== hint && !isOther(at));
  if (hint < 0) hint = names.findIndex((_, at) => at !== word && !isOther(at));
  return word < 0 ? null : { word, hint };
}

export function findPackHeader(table: string[][]): PackHeader | null {
  const start = table.findIndex((row) => row.length > 0);
  const top = table.slice(start, start + MAX_PREAMBLE);
  for (const [at, cells] of top.entries()) {
    const above = top.slice(0, at).filter((row) => row.length > 0);
    const hasMore = table.slice(start + at + 1).some((row) => row.length > 0);
    const header = readPackHeader(cells, hasMore && above.every((row) => filled(row).length < 2));
    // A typed line such as `word, meaning, letter` is a list of words.
    if (!header || (!hasMore && filled(cells).length > 2 && above.length === 0)) continue;
    // Among entries of its own shape, `term, meaning` is one more entry.
    const isApart =
      at < 2 ||
      top[at - 1]?.length === 0 ||
      above.every((row) => filled(row).length < filled(cells).length || /:$|^#/.test(row[0] ?? ''));
    if (isApart) return { row: start + at, ...header };
  }
  return null;
}
