import { ENDING } from '@/engine/marking';
import { shareOf } from '@/engine/statistics';
import { filledCells, keyOf, withoutMarker, wordCount } from '@/shared/tables/cells';
import { placeIn, withAnswersSplit, withColumn, type PackTable } from '../table/pack-table';
import { isEmoji } from '../table/review';
import { endsSentence, hasLetter, isCapitalised, isLowerCase } from './row';
import { isLinkWord, isPartOfSpeech } from './vocabulary';

/** Brackets that stand apart, but not those of `iron (III) oxide` or `2 (x + 1)`. */
const BRACKETS =
  /(?:^| )[([](?![IVX]+\)|[a-z\d]{1,2} ?[-+−] ?[a-z\d]{1,2}\))([^()[\]]+)[)\]](?=$|[ ,!?])/g;
/** `heureux(se)`, `(un)happy` and `colo(u)r`, but not `Ca(OH)2` or `sin(x)`. */
const ATTACHED =
  /(^|\p{L}\p{Ll}+| )\((?!x\)|\p{Lu}+\))(-?[\p{L}¨]{1,10}|\d|\+[^()]{1,9})-?\)(\p{Ll}*)/gu;
/** `grand(e)`, `Lehrer(in)`, `élève(s)` or `le chat(s)`. */
const NOT_ENGLISH =
  /\p{L}\((?:\p{L}*e|in|e?n)\)$|(?:[à-ÿœ]|^(?:l[ae]|une?|el) |^l['’]).{0,30}\(s\)$/u;
/** The group is a last letter that is doubled. */
const SUFFIX = /^([^aeiou](?=ed|ing)|)(?:(?:al)?ly|s|ment|ness|ful|less|ion|ed|ing)$/;
/** Where a stem and a suffix meet, English drops, doubles or changes a letter. */
const RESPELT =
  /[^aeiou]y |e [ei]|([^aeiou]l|u)e l|(ll|ic) ly|([sxzfo]|[cs]h|fe) s|[^aeiou][aeiou][^aeiouwxy] (ed|ing)/;

/** `gradual(ly)` is two words. None for an ending that cannot simply be added. */
function englishForms(cell: string): string[] {
  const [, stem = '', list = ''] = /^([a-z]{3,}) ?\(([-–, a-z]+)\)$/.exec(cell) ?? [];
  const endings = list.split(/, ?/).map((one) => one.replace(/^[-–]/, ''));
  const fits = (ending: string): boolean =>
    stem.endsWith(SUFFIX.exec(ending)?.[1] ?? '?') && !RESPELT.test(`${stem} ${ending}`);
  return endings.every(fits) ? ['', ...endings].map((ending) => stem + ending) : [];
}

export const isGrammar = (part: string): boolean =>
  ENDING.test(part) || (part.endsWith('.') && isPartOfSpeech(part));

/** `der Hund, die Hunde` */
export function areForms(first: string, second: string): boolean {
  const [one = '', other = ''] = [first, second].map((part) => keyOf(part.split(' ').at(-1) ?? ''));
  return one.length > 1 && other.includes(one.slice(0, Math.max(3, one.length - 2)));
}

/** `(to) run`, `(sich) freuen` or `listen (to)` with its optional word, which is right too. */
function withOptionalWord(cell: string): string {
  const [, before, after] = /^\((\p{Ll}+)\) [^(),;]+$|^[^(),;]+ \((\p{Ll}+)\)$/u.exec(cell) ?? [];
  const isOptional = before
    ? !isPartOfSpeech(before)
    : after && isLinkWord(after) && !isGrammar(after);
  return isOptional ? cell.replace(/[()]/g, '') : '';
}

type Parts = Partial<Record<'word' | 'hint' | 'second' | 'note' | 'also' | 'picture', string>>;

function partsOf(cell: string, given: string): Parts {
  const [, label = '', meaning] = /^(\([^()]+\)|[\p{L}.]{2,20} [-–—]) (.+)/u.exec(given) ?? [];
  const hint = isPartOfSpeech(label) ? meaning : given;
  const notes = hint === given ? [] : [label.replace(/[()]| .$/g, '')];
  const words = cell.split(' ');
  const picture = words.find((word, at) => [0, words.length - 1].includes(at) && isEmoji(word));
  let also = withOptionalWord(cell.replace(picture ?? '', '').trim());
  const text = filledCells(cell.replace(picture ?? '', '').split(' '))
    .join(' ')
    .replace(/(\p{L}{3})([¹²³])$/u, '$1 ($2)')
    .replace(BRACKETS, (_, note: string) => (notes.push(note), ''))
    .replace(ATTACHED, (all, start: string, part: string, end: string) => {
      const isSpelling = start.trim() && end && part.length === 1 && words.length === 1;
      if (isSpelling) also = start + end;
      else notes.push(end ? all.trim() : part.replace(/^(?=\p{Ll}{2}|[es]$)/u, '-'));
      return start + (isSpelling ? part : '') + end;
    })
    .replace(/(\p{L}{3}) (?=(?:[-¨]\S{1,6}|n?[mf]\.?)$)/u, '$1, ')
    .trim();
  const [word = '', ...rest] = text.split(/[,;] |,(?=[-¨])/);
  const others = rest.filter((part) => !isGrammar(part));
  const second = others.join(', ');
  const isSaid =
    !hint || (isCapitalised(word) && !isLinkWord(words[0] ?? '') && isLowerCase(second));
  const isLong = [word, ...others].some((part) => wordCount(part) > 3 || !hasLetter(part));
  if (second && (endsSentence(second) || isLong || (isSaid && !areForms(word, others[0] ?? ''))))
    return { word: text, hint, note: notes.join('; '), also, picture };
  const note = filledCells([rest.filter(isGrammar).join(', '), ...notes]).join('; ');
  return hasLetter(word) ? { word, hint, second, note, also, picture } : { word: cell };
}

/** Takes all that is not to be typed out of a column of answers, in the rows that were read. */
export function withNotesApart(whole: PackTable, answer: number): PackTable {
  const column = whole.rows.flatMap(
    ({ line, leftOut, cells }) => (line && !leftOut && cells[answer]) || [],
  );
  const hintAt = placeIn(whole.columns, answer, 'hint');
  // Many languages have `(s)`, and the plural would be taught with the meaning of the singular.
  const arePlurals =
    hintAt >= 0 &&
    !column.some((cell) => englishForms(withoutMarker(cell)).length > 0 && !/\(-?s\)/.test(cell));
  const isEnglish = !arePlurals && !column.some((cell) => NOT_ENGLISH.test(cell));
  const isNumbered = shareOf(column, (cell) => withoutMarker(cell) !== cell) > 0.5;
  const bare = (cell: string): string => (isNumbered ? withoutMarker(cell) : cell);
  const table = isEnglish
    ? withAnswersSplit(whole, answer, (cell) => englishForms(bare(cell)))
    : whole;
  // A quiz's right answer must look like its wrong ones.
  const wrongAt = placeIn(table.columns, answer, 'wrong');
  const found = table.rows.map(({ line, leftOut, cells }): Parts => {
    const [cell = '', hint = ''] = [cells[answer], cells[hintAt]];
    return !line || leftOut || cells[wrongAt] || cell.length > 300 ? {} : partsOf(bare(cell), hint);
  });
  const rows = table.rows.map((row, place) => {
    const changed = { [answer]: found[place]?.word, [hintAt]: found[place]?.hint };
    return { ...row, cells: row.cells.map((cell, at) => changed[at] ?? cell) };
  });
  const pairs = found.filter(({ second }) => second);
  const isNote = shareOf(pairs, ({ word = '', second = '' }) => areForms(word, second)) >= 0.5;
  const cellsOf = (part: keyof Parts): string[] => found.map((parts) => parts[part] ?? '');
  const asked = { role: isNote ? 'note' : 'also', isSecondPart: true } as const;
  return (['also', 'note', 'picture'] as const).reduce(
    (sofar, role) => withColumn(sofar, answer, { role }, cellsOf(role)),
    withColumn({ ...table, rows }, answer, asked, cellsOf('second')),
  );
}
