import { shareOf } from '@/engine/statistics';
import { readHeader, type Header } from './headers';
import {
  rosterColumn,
  isNameMeaning,
  MEANINGS,
  type ColumnMeaning,
  type RosterRow,
} from './meanings';
import { includesWords, isWholeName } from './read-name';
import { isEmail, isNameLike, isRole } from './values';

type Column = Header & { at: number; values: string[] };

/** These are read beside the best column of their meaning. Others are rivals to it. */
const isExtra = ({ kind, meaning }: Column): boolean =>
  meaning === 'id' || meaning === 'status' || kind === 'particle' || kind === 'secondSurname';

/** What a header means, corrected by the values under it. */
function checked({ kind, meaning, values }: Column): ColumnMeaning {
  const nearlyAll = (test: (value: string) => boolean): boolean => shareOf(values, test) > 0.8;
  if (kind === 'type') return nearlyAll(isRole) ? meaning : 'ignore';
  if (values.length === 0) return meaning;
  if ((meaning === 'id' || meaning === 'whole') && values.every(isEmail)) return 'email';
  const isId = new Set(values).size * 2 > values.length && nearlyAll((value) => value.length > 3);
  if (kind === 'number') return isId ? meaning : 'ignore';
  if (kind === 'pupil' && nearlyAll((value) => /^#?\p{L}?\d+$/u.test(value))) return 'id';
  return isNameMeaning(meaning) && kind !== 'name' && !values.some(isNameLike) ? 'ignore' : meaning;
}

/** What each column means, going by its header. */
export function headerMeanings(cells: string[], rows: RosterRow[]): ColumnMeaning[] {
  const columns = cells
    .flatMap((cell, at) => {
      const header = readHeader(cell);
      return header ? { ...header, at, values: rosterColumn(rows, at) } : [];
    })
    .map((column) => ({ ...column, meaning: checked(column) }));
  const rivals = (meaning: ColumnMeaning): Column[] =>
    columns
      .filter((column) => column.meaning === meaning && !isExtra(column))
      .sort((a, b) => Number(!a.values.length) - Number(!b.values.length) || a.rank - b.rank);
  const holdsWhole = ({ values }: Column): boolean => shareOf(values, isWholeName) > 0.5;

  // `Apelido` is a family name in Portugal, and a nickname in Brazil.
  const apelido = columns.find(({ kind }) => kind === 'apelido');
  if (apelido && (rivals('family').length > 1 || rivals('whole').some(holdsWhole)))
    apelido.meaning = 'nickname';

  const bare = rivals('whole').find(({ kind }) => kind === 'name' || kind === 'longName');
  const [given] = rivals('given');
  // Beside `Nom` and `Prénom`, `Nom d’usage` is mostly blank.
  const family = rivals('family').find(({ kind }) => !(bare && given && kind === 'otherFamily'));
  const called = given ?? columns.find(({ kind }) => kind === 'preferredGiven');
  const repeats = (a: Column, b: Column): boolean =>
    shareOf(rows, (row) => includesWords(row.cells[a.at] ?? '', row.cells[b.at] ?? '')) > 0.5;
  if (bare && family && !given) bare.meaning = 'given';
  else if (bare && !family && called && !repeats(bare, called) && (given || !holdsWhole(bare)))
    Object.assign(bare, { meaning: 'family', rank: -1 });

  // Where nothing else gives a given name, the name that a person goes by does.
  const [standIn] = [...rivals('preferred'), ...rivals('nickname')];
  if (standIn && rivals('given').length + rivals('whole').length === 0)
    standIn.meaning = rivals('family').length > 0 ? 'given' : 'whole';

  const hasHalves = rivals('given').length > 0 && rivals('family').length > 0;
  const isSpaced = ({ values }: Column): boolean => shareOf(values, (v) => v.includes(' ')) >= 0.5;
  const taken = [
    rivals('whole').find(isSpaced) ?? (hasHalves ? undefined : rivals('whole')[0]),
    ...MEANINGS.map((meaning) => (meaning === 'whole' ? undefined : rivals(meaning)[0])),
    ...columns.filter(isExtra),
  ];
  return cells.map((_, at) => taken.find((column) => column?.at === at)?.meaning ?? 'ignore');
}
