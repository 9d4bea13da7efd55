import { shareOf } from '../../../../engine/collections';
import {
  bareName,
  doubtfulId,
  firstSurname,
  personWord,
  readHeader,
  secondSurname,
  type Header,
} from './headers';
import { columnOf, type Meaning, type Row } from './meanings';
import { isEmail, isNameLike, isRole } from './values';

/** Corrects a header by what is under it. */
function correctedByValues(header: Header, values: string[]): Header | undefined {
  if (values.length === 0) return header;
  const as = (meaning: Meaning): Header => ({ ...header, meaning, rank: 1000 });
  if (['id', 'whole'].includes(header.meaning) && values.every(isEmail)) return as('email');
  if (doubtfulId.has(header.key)) {
    const isId =
      new Set(values).size * 2 > values.length && shareOf(values, (v) => v.length > 3) > 0.8;
    return isId ? header : undefined;
  }
  if (personWord.has(header.key) || header.key === 'first' || header.key === 'last') {
    if (shareOf(values, (value) => /^#?\p{L}?\d+$/u.test(value)) > 0.8) return as('id');
    if (shareOf(values, isNameLike) === 0) return undefined;
  }
  return header;
}

/** What each column means, going by its header. Of rivals for one meaning, the best is taken. */
export function headerMeanings(cells: string[], rows: Row[]): Meaning[] {
  const headers = cells.map((cell, at) => {
    const values = columnOf(rows, at);
    const header = readHeader(cell);
    // `Type` and `Position` could hold anything, so they count only when they hold roles.
    if (!header && /^(type|tipo|position|cargo)$/i.test(cell) && shareOf(values, isRole) > 0.8) {
      return { meaning: 'role' as const, key: '', rank: 1000 };
    }
    return header && correctedByValues(header, values);
  });
  const isEmpty = (at: number): number => Number(!rows.some((row) => row.cells[at]));
  const ranked = (test: (header: Header) => boolean): number[] =>
    headers
      .flatMap((header, at) =>
        header && test(header) ? [{ at, rank: header.rank + isEmpty(at) * 2000 }] : [],
      )
      .sort((a, b) => a.rank - b.rank)
      .map(({ at }) => at);

  const meanings = cells.map((): Meaning => 'ignore');
  const assign = (at: number | undefined, meaning: Meaning): void => {
    if (at !== undefined) meanings[at] = meaning;
  };
  for (const [at, header] of headers.entries()) {
    if (header?.meaning === 'id' || header?.meaning === 'status') assign(at, header.meaning);
  }
  for (const meaning of [
    'given',
    'preferred',
    'username',
    'email',
    'group',
    'role',
    'photo',
  ] as const) {
    assign(ranked((header) => header.meaning === meaning)[0], meaning);
  }

  const [family] = ranked(
    (header) => header.meaning === 'family' && !secondSurname.has(header.key),
  );
  const [second] = ranked((header) => secondSurname.has(header.key));
  const familyKey = headers[family ?? -1]?.key ?? '';
  const hasBoth =
    familyKey === 'apellidos' && headers.some((header) => firstSurname.has(header?.key ?? ''));
  assign(family, 'family');
  if (!hasBoth) assign(second, 'family');

  if (meanings.includes('family') && !meanings.includes('given')) {
    assign(ranked((header) => header.meaning === 'whole' && bareName.has(header.key))[0], 'given');
  }
  const wholes = ranked((header) => header.meaning === 'whole').filter(
    (at) => meanings[at] === 'ignore',
  );
  assign(wholes[0], 'whole');
  // `Alumno/a` beside a bare `Nombre` is the fuller of the two.
  const person = wholes.find((at) => personWord.has(headers[at]?.key ?? ''));
  const isSingleWords = (at: number): boolean =>
    shareOf(columnOf(rows, at), (v) => v.includes(' ')) < 0.5;
  if (
    wholes[0] !== undefined &&
    person !== undefined &&
    isSingleWords(wholes[0]) &&
    !isSingleWords(person)
  ) {
    assign(wholes[0], 'ignore');
    assign(person, 'whole');
  }
  return meanings;
}
