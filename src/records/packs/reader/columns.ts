import { lastIndexWhere } from '@/engine/collections';
import { shareOf } from '@/engine/statistics';
import { filledCells, keyOf, withoutMarker, wordCount } from '@/shared/tables/cells';
import { isEmoji, optionsPicked } from './entries';
import { seriesIn } from './header';
import { columnOf, hasLetter, type Role, type PackRow } from './row';
import { isLinkWord, isPartOfSpeech, nameIn } from './vocabulary';

/** Where two readings were possible: the one that was taken, and the roles of the other. */
export interface Doubt {
  taken: 'pairs' | 'grid';
  otherwise: Role[];
}

export interface Meanings {
  roles: Role[];
  doubt?: Doubt;
}

/** A role, or null while the column is text that could be anything. */
type Open = Role | null;

const ROLES_OF_PAIR: Role[] = ['word', 'hint'];

const startsWithLink = (text = ''): boolean => isLinkWord(/^\S+ /.exec(text)?.[0] ?? '');
const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  shareOf(cells, test) > 0.6;
const isWordy = (cells: string[]): boolean =>
  mostly(cells, (cell) => wordCount(withoutMarker(cell)) > 2);
const placesOf = (roles: Open[], role: Open): number[] =>
  roles.flatMap((one, at) => (one === role ? at : []));

/** Whether rows of several cells are all words, and not each a word and its hint. */
export function isWordList(rows: string[][]): boolean {
  const several = rows.filter((cells) => cells.length > 1);
  const isShort = ([first, ...rest]: string[]): boolean =>
    (startsWithLink(first) || !startsWithLink(rest[0])) &&
    rest.length > 1 &&
    shareOf(rest, (cell) => wordCount(cell) > 2) < 0.3;
  // A column of levels or topics repeats itself, and a column of hints runs to several words.
  const column = (at: number): string[] => several.flatMap((cells) => cells[at] || []);
  const isTable =
    several.length > 1 &&
    (new Set(column(2)).size < column(2).length ||
      (column(1).every((cell) => cell.includes(' ')) &&
        shareOf(column(0), (cell) => cell.includes(' ')) < 0.5));
  return !isTable && shareOf(several, isShort) >= 0.5;
}

/** What a column's cells say of it, whatever its name. */
function roleOfCells(cells: string[], isFirst: boolean, isTyped: boolean): Open {
  if (mostly(cells, isEmoji)) return 'picture';
  // In a table a number is a mark or a place. Typed, as in `twelve - 12`, it is a hint.
  const isText = (cell: string): boolean => isTyped || (hasLetter(cell) && !/^https?:/.test(cell));
  return shareOf(cells, isText) < 0.5 || (!isFirst && cells.every(isPartOfSpeech)) ? 'skip' : null;
}

function byNames(names: string[], columns: string[][], open: Open[]): Open[] {
  const found = columns.map((_, at) => nameIn(names[at] ?? ''));
  const series = seriesIn(names);
  const roles = found.map((name, at): Open => {
    if (name?.role === 'picture') return open[at] === 'picture' ? 'picture' : 'skip';
    const cells = columns[at] ?? [];
    const isConstant = cells.length > 1 && cells.every((cell) => cell === cells[0]);
    return name?.role ?? (isConstant ? 'skip' : (open[at] ?? null));
  });
  // Of several names for one role the surest has it. Lists side by side repeat that very name.
  for (const role of ['word', 'hint'] as const) {
    const places = placesOf(roles, role).filter((at) => !series.includes(at));
    const rank = Math.min(...places.map((at) => found[at]?.rank ?? 0));
    for (const at of places.filter((one) => found[one]?.rank !== rank))
      roles[at] =
        role === 'hint' ? 'skip' : /^(ph|f)rase/.test(keyOf(names[at] ?? '')) ? 'sentence' : null;
  }

  // A series is the options of a quiz if another column picks among them. Else it may be lists.
  const options = series.map(() => 'option');
  const picks = (cells: string[], at: number): boolean =>
    !series.includes(at) &&
    (roles[at] === 'word' || (at > Math.max(...series) && !found[at])) &&
    mostly(cells, (cell) => optionsPicked(cell, options).length > 0);
  const picker = lastIndexWhere(columns, picks);
  const isLists = !roles.some((role, at) => role === 'word' && !series.includes(at));
  for (const at of series) {
    if (picker >= 0) roles[at] = 'option';
    else if (roles[at] !== 'hint' && roles[at] !== 'also')
      roles[at] = isLists && !open[at] ? 'word' : 'skip';
  }
  if (picker >= 0) roles[picker] = 'word';
  return roles;
}

/** Gives the open columns of one list their roles: the word, then a hint, then a sentence. */
function fill(roles: Open[], places: number[], columns: string[][], rows: PackRow[]): void {
  const free = [...places];
  const [first = [], second = []] = free.map((at) => columns[at] ?? []);
  const has = (role: Role): boolean => roles.includes(role);
  const isHintFirst =
    !has('hint') &&
    mostly(first, (cell) => wordCount(cell) > 3) &&
    mostly(second, (cell) => wordCount(cell) === 1);
  const word = has('word') ? roles.indexOf('word') : free.splice(Number(isHintFirst), 1)[0];
  if (word === undefined) return;
  roles[word] = 'word';
  const usesWord = (at: number): boolean =>
    isWordy(columns[at] ?? []) &&
    shareOf(rows, ({ cells }) =>
      (cells[at] ?? '').toLowerCase().includes(cells[word]?.toLowerCase() || '\n'),
    ) > 0.6;
  const sentence =
    has('sentence') || free.length + Number(has('hint')) < 2
      ? undefined
      : free.filter(usesWord).at(-1);
  if (sentence !== undefined) roles[sentence] = 'sentence';
  const hints = free.filter((at) => at !== sentence);
  const hint = hints.find((at) => isWordy(columns[at] ?? [])) ?? hints[0];
  if (hint !== undefined && !has('hint')) roles[hint] = 'hint';
}

/** How many columns each list has, where a table is several side by side. Else 0. */
function listWidth(text: number[], columns: string[][]): number {
  const cellsOf = (at: number): string[] => columns[at] ?? [];
  const isNumbered = (at: number): boolean =>
    mostly(cellsOf(at - 1), (cell) => !hasLetter(cell)) ||
    mostly(cellsOf(at), (cell) => withoutMarker(cell) !== cell);
  const isPaired = (at: number, place: number): boolean =>
    isWordy(cellsOf(at)) === (place % 2 === 1);
  if (text.length > 1 && text.every((at) => isNumbered(at) && !isWordy(cellsOf(at)))) return 1;
  const isRepeated = text.length > 3 && text.length % 2 === 0;
  const isParted = text.every(
    (at, place) =>
      place === 0 || (isNumbered(at) || cellsOf(at - 1).length === 0) === (place % 2 === 0),
  );
  return isRepeated && (isParted || text.every(isPaired)) ? 2 : 0;
}

/** The second step of reading: a meaning for each column, by its name if it has one, else its cells. */
export function readColumns(rows: PackRow[], names: string[] | null, skipped: number[]): Meanings {
  const width = names?.length ?? rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, at) => columnOf(rows, at));
  const firstText = columns.findIndex((cells) => cells.some(hasLetter));
  const open = columns.map((cells, at) =>
    skipped.includes(at) ? 'skip' : roleOfCells(cells, at === firstText, !rows[0]?.written),
  );
  const roles = names ? byNames(names, columns, open) : open;
  const text = placesOf(roles, null);
  const having = (role: (place: number) => Role): Role[] =>
    roles.map((one, at) => (text.includes(at) ? role(text.indexOf(at)) : (one ?? 'skip')));
  const [asGrid, asPairs] = [
    having(() => 'word'),
    having((place) => ROLES_OF_PAIR[place] ?? 'skip'),
  ];

  const isFree = !roles.includes('word') && !roles.includes('hint') && skipped.length === 0;
  const each = isFree ? listWidth(text, columns) : 0;
  if (each > 0) return { roles: having((place) => ROLES_OF_PAIR[place % each] ?? 'skip') };
  if (isFree && isWordList(rows.map(({ cells }) => filledCells(text.map((at) => cells[at] ?? '')))))
    return { roles: asGrid, doubt: { taken: 'grid', otherwise: asPairs } };

  fill(roles, text, columns, rows);
  const hints = columns[roles.indexOf('hint')] ?? [];
  const couldBeWords = isFree && !names && mostly(hints, (cell) => wordCount(cell) === 1);
  return {
    roles: roles.map((role) => role ?? 'skip'),
    doubt: couldBeWords ? { taken: 'pairs', otherwise: asGrid } : undefined,
  };
}
