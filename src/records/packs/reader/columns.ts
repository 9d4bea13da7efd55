import { lastIndexWhere } from '@/engine/collections';
import { shareOf } from '@/engine/statistics';
import { MAX_HINT_LENGTH } from '@/engine/study/entry-schema';
import { filledCells, keyOf, withoutMarker, wordCount } from '@/shared/tables/cells';
import type { PackTable, Role } from '../table/pack-table';
import { isEmoji } from '../table/review';
import { seriesIn } from './header';
import { isGrammar } from './notes';
import { picksIn } from './quiz';
import { hasLetter, scriptOf, type PackRow } from './row';
import { isLinkWord, isPartOfSpeech, languageNamed, nameIn } from './vocabulary';

interface Meanings<R = Role> extends Pick<PackTable, 'doubt'> {
  roles: R[];
  /** A quiz's choices, in the order in which its answers count them. */
  options?: number[];
}

/** A role, or null while the column is text that could be anything. */
type Open = Role | null;

/** Sounds between slashes, letters that only phonetics has, the tones of pinyin, or kana alone. */
const READING = /^[/[].+[/\]]$|[ˈˌːəɪʊʃʒŋɔɛǎǐǒǔǖǘǚǜ]|^[\p{sc=Hira}ー・ ]+$/u;
const ROLES_OF_PAIR: Role[] = ['word', 'hint'];

const startsWithLink = (text = ''): boolean => isLinkWord(/^\S+ /.exec(text)?.[0] ?? '');
/** Stricter than `isMostly`, as it decides a whole column. */
const mostly = (cells: string[], test: (cell: string) => boolean): boolean =>
  shareOf(cells, test) > 0.6;
const isWordy = (cells: string[]): boolean =>
  mostly(cells, (cell) => wordCount(withoutMarker(cell)) > 2);
const areQuestions = (cells: string[]): boolean =>
  mostly(cells, (cell) => /[?？=]$|^[\d.,]+ ?(?:[+x×*÷]| [-−/] ) ?\d[^\p{L}]*$/u.test(cell));
const arePicks = (cells: string[], among: number): boolean =>
  mostly(cells, (cell) => (picksIn(cell)[0] ?? among) < among);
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
  const kindOf = (cell: string): number => (/^[/[]/.test(cell) ? -1 : scriptOf(cell));
  const isMixed = shareOf(several, (cells) => new Set(cells.map(kindOf)).size > 1) > 0.6;
  return !isTable && !isMixed && !areQuestions(column(0)) && shareOf(several, isShort) >= 0.5;
}

/** What a column's cells say of it, whatever its name. `first` is the first column of text. */
function roleOfCells(cells: string[], first: string[], isTyped: boolean, isAlone: boolean): Open {
  if (mostly(cells, isEmoji)) return 'picture';
  if (mostly(cells, (cell) => /^https?:/.test(cell)) || cells.length === 0) return 'skip';
  if (cells === first) return null;
  if (cells.every((cell) => isPartOfSpeech(cell) || isGrammar(cell)) && cells.some(hasLetter))
    return 'note';
  if (shareOf(cells, hasLetter) >= 0.5 || isTyped) return null;
  // In a table a number is a mark or a place, unless it answers a question or is a year.
  const counts =
    cells[1] && cells.every((cell, at) => parseInt(cell) === parseInt(cells[0] ?? '') + at);
  const areYears = isAlone && mostly(cells, (cell) => /\d{3}/.test(cell));
  return !counts && (areQuestions(first) || areYears) ? null : 'skip';
}

const withoutOtherHints = (roles: Open[]): Open[] =>
  roles.map((role) => (role === 'otherHint' ? 'skip' : role));

/** In `English, Polish, Ukrainian` or `word, hint, Arabic`, the last column is other questions. */
function withOtherHints(
  named: Open[],
  names: string[],
  columns: string[][],
  series: number[],
): Open[] {
  if (placesOf(named, 'word').length > 1) return withoutOtherHints(named);
  const roles = [...named];
  const hints = placesOf(roles, 'hint').filter((at) => !series.includes(at));
  for (const at of hints) if (names[at] !== names[hints[0] ?? at]) roles[at] = 'otherHint';

  const free = placesOf(roles, null);
  const spoken = free.filter((at) => languageNamed(names[at] ?? ''));
  const wanted = ROLES_OF_PAIR.filter(
    (role) => !roles.includes(role) && (role === 'hint' || spoken[0] === free[0]),
  );
  // Lists side by side repeat their languages.
  const areDistinct = new Set(spoken.map((at) => names[at])).size === spoken.length;
  if (areDistinct && spoken.length > wanted.length)
    spoken.forEach((at, nth) => (roles[at] = wanted[nth] ?? 'otherHint'));
  // A column that she may never use must not cost her a row.
  const isTooLong = (at: number): unknown =>
    columns[at]?.some(({ length }) => length > MAX_HINT_LENGTH);
  return roles.map((role, at) => (role === 'otherHint' && isTooLong(at) ? 'skip' : role));
}

function byNames(names: string[], columns: string[][], open: Open[]): Meanings<Open> {
  const found = columns.map((_, at) => nameIn(names[at] ?? ''));
  const series = seriesIn(names).filter((at) => found[at]?.role !== 'wrong');
  const roles = found.map((name, at): Open => {
    const cells = columns[at] ?? [];
    if (name?.role === 'picture') return open[at] === 'picture' ? 'picture' : 'skip';
    if (name?.role === 'note' && !cells.some(hasLetter)) return 'skip';
    return open[at] === 'note' && name?.role === 'skip' ? 'note' : (name?.role ?? open[at] ?? null);
  });
  // Of several names for one role the surest has it. Lists side by side repeat that very name.
  for (const role of ['word', 'hint'] as const) {
    const places = placesOf(roles, role).filter((at) => !series.includes(at));
    const rank = Math.min(...places.map((at) => found[at]?.rank ?? 0));
    for (const at of places.filter((one) => found[one]?.rank !== rank))
      roles[at] =
        role === 'hint'
          ? 'otherHint'
          : /^(ph|f)rase/.test(keyOf(names[at] ?? ''))
            ? 'sentence'
            : null;
  }

  // A series is the options of a quiz if another column picks among them. Else it may be lists.
  const isAnswer = (cells: string[], at: number): boolean =>
    !series.includes(at) &&
    (roles[at] === 'word' ||
      (at > Math.max(...series) && !found[at] && arePicks(cells, series.length)));
  const answer = lastIndexWhere(columns, isAnswer);
  const [hint = Infinity] = placesOf(roles, 'hint');
  const isAsked = hint < Math.min(...series) || areQuestions(columns[0] ?? []);
  const options = series.filter((at) => roles[at] !== 'hint' && roles[at] !== 'also');
  const isQuiz = options.length > 1 && (isAsked || arePicks(columns[answer] ?? [], series.length));
  for (const at of options)
    roles[at] = isQuiz ? 'wrong' : answer < 0 && !open[at] ? 'word' : 'skip';
  if (!isQuiz) return { roles: withOtherHints(roles, names, columns, series) };
  // With no column to say otherwise, the first choice is the right one.
  roles[answer < 0 ? Math.min(...options) : answer] = 'word';
  options.sort((a, b) => (names[a] ?? '').localeCompare(names[b] ?? ''));
  return { roles: withoutOtherHints(roles), ...(answer >= 0 && { options }) };
}

/** Gives the open columns of one list their roles, each to the likeliest of those that are left. */
function giveRoles(roles: Open[], columns: string[][], rows: PackRow[]): void {
  const free = (): number[] => placesOf(roles, null);
  const cellsOf = (at = -1): string[] => columns[at] ?? [];
  const give = (role: Role, at?: number): unknown =>
    at === undefined || roles.includes(role) || (roles[at] = role);
  const isSpare = (): boolean => free().length + Number(roles.includes('hint')) > 1;
  const [first, second] = [cellsOf(free()[0]), cellsOf(free()[1])];
  const isAsked = areQuestions(first) && second.length > 0 && !areQuestions(second);
  const isLong = mostly(first, (cell) => wordCount(cell.replace(/ ?[,([].*/, '')) > 3);
  const isHintFirst = isAsked || (isLong && mostly(second, (cell) => wordCount(cell) === 1));
  if (isHintFirst && !roles.includes('word')) give('hint', free()[0]);
  give('word', free()[0]);
  if (isAsked) for (const at of free()) roles[at] = 'wrong';

  const word = roles.indexOf('word');
  const uses = (text = '', used = ''): boolean =>
    text.toLowerCase().includes(used.toLowerCase() || '\n');
  const usesWord = (at: number): boolean =>
    isWordy(cellsOf(at)) && shareOf(rows, ({ cells }) => uses(cells[at], cells[word])) > 0.6;
  if (isSpare()) give('sentence', free().filter(usesWord).at(-1));
  // Between a word in another script and its meaning stands how it is said.
  const last = cellsOf(free()[1]);
  const isBetween = scriptOf(cellsOf(word)[0]) < 2 && new Set(last).size > last.length * 0.7;
  const reading = free().find((at) => shareOf(cellsOf(at), (cell) => READING.test(cell)) >= 0.3);
  if (isSpare() && reading !== undefined) roles[reading] = 'note';
  else if (isSpare() && isBetween) give('note', free()[0]);
  give('hint', free().find((at) => isWordy(cellsOf(at))) ?? free()[0]);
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
  const columns = Array.from({ length: width }, (_, at) =>
    rows.flatMap(({ cells }) => cells[at] || []),
  );
  // A column that repeats one value is a tag.
  const isTag = (cells: string[]): boolean =>
    width > 2 && cells.length > 1 && new Set(cells).size === 1;
  const isSkipped = (cells: string[], at: number): boolean =>
    skipped.includes(at) || (isTag(cells) && !isPartOfSpeech(cells[0] ?? ''));
  const isText = (cells: string[], at: number): boolean =>
    !isSkipped(cells, at) && (shareOf(cells, hasLetter) >= 0.5 || areQuestions(cells));
  const [first = [], isTyped] = [columns.find(isText), !rows[0]?.written];
  const open = columns.map((cells, at) =>
    isSkipped(cells, at) ? 'skip' : roleOfCells(cells, first, isTyped, width === 2),
  );
  const { roles, options }: Meanings<Open> = names
    ? byNames(names, columns, open)
    : { roles: open };
  const text = placesOf(roles, null);
  const having = (role: (place: number, at: number) => Role): Role[] =>
    roles.map((one, at) => one ?? role(text.indexOf(at), at));
  if (placesOf(roles, 'word').length > 1)
    return { roles: having((_, at) => (roles[at - 1] === 'word' ? 'hint' : 'skip')) };

  const isFree = !roles.includes('word') && !roles.includes('hint') && skipped.length === 0;
  const each = isFree ? listWidth(text, columns) : 0;
  if (each > 0) return { roles: having((place) => ROLES_OF_PAIR[place % each] ?? 'skip') };
  const grid = rows.map(({ cells }) => filledCells(text.map((at) => cells[at] ?? '')));
  if (isFree && isWordList(grid)) return { roles: having(() => 'word'), doubt: 'grid' };

  giveRoles(roles, columns, rows);
  const [words = [], hints = []] = [columns[roles.indexOf('word')], columns[roles.indexOf('hint')]];
  const isAlike = (cell: string): boolean =>
    wordCount(cell) === 1 && scriptOf(cell) === scriptOf(words[0]);
  const couldBeWords = isFree && !names && mostly(hints, isAlike);
  return { roles: having(() => 'skip'), options, ...(couldBeWords && { doubt: 'pairs' }) };
}
