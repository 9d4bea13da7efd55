import { lastIndexWhere } from '@/engine/collections';
import { shareOf } from '@/engine/statistics';
import { filledCells, wordCount } from '@/shared/tables/cells';
import {
  endsSentence,
  hasLetter,
  isCapitalised,
  isLowerCase,
  type LeaveOut,
  type PackRow,
} from './row';
import {
  hasSectionWord,
  hasTitleWord,
  isLinkWord,
  isSection,
  isTotal,
  meansWord,
  nameIn,
} from './vocabulary';

const isAlone = ({ cells }: PackRow): boolean => filledCells(cells).length === 1;
const hasParts = (row: PackRow): boolean => !isAlone(row) || /[,;]/.test(row.text);
const wordOf = ({ cells }: PackRow): string => cells.find(hasLetter) ?? '';
/** No hint is wrapped over more lines than this. */
const MAX_WRAPPED = 6;
/** So few numbers may add up to the next by chance, as 1, 2, 3 and 6 do. */
const MOST_BY_CHANCE = 3;

/** Joins to a hint the lines that read as the rest of its sentence. A lone word stays an entry. */
export function withHintsJoined(rows: PackRow[], leaveOut: LeaveOut): PackRow[] {
  const hasColumns = rows.some((row) => !isAlone(row));
  const isLoose = (row: PackRow): boolean =>
    !row.written && !row.isItem && !row.startsBlock && (hasColumns ? isAlone(row) : !hasParts(row));

  function carriesOn(hint: string, at: number): boolean {
    const next = rows.slice(at, at + MAX_WRAPPED);
    const last = next.find(
      (row) => !isLoose(row) || endsSentence(row.text) || wordCount(row.text) < 2,
    );
    const text = next[0]?.text ?? '';
    if (endsSentence(hint) || !hint.includes(' ')) return false;
    const isCutShort = hint.endsWith(',') || isLinkWord(hint.slice(hint.lastIndexOf(' ')));
    if (last && isLoose(last) && endsSentence(last.text)) return isLowerCase(text) || isCutShort;
    return isLowerCase(text) && wordCount(text) > (isCutShort ? 1 : 3);
  }

  const joined: PackRow[] = [];
  rows.forEach((row, at) => {
    const before = joined.at(-1);
    const hint =
      before &&
      (hasColumns ? !isAlone(before) : /^[^,; ]+[,;]/.test(before.text)) &&
      before.cells.at(-1);
    if (before && hint && isLoose(row) && carriesOn(hint, at) && leaveOut(row, 'joined'))
      joined[joined.length - 1] = {
        ...before,
        cells: [...before.cells.slice(0, -1), `${hint} ${row.text}`],
      };
    else joined.push(row);
  });
  return joined;
}

/** A last row that adds up a column of marks, under a label that says so, is unlike the words, or ends many. */
function isTotalRow(row: PackRow, rows: PackRow[]): boolean {
  const at = lastIndexWhere(row.cells, (cell) => /^[\d.,/% ]+$/.test(cell));
  if (at < 0) return false;
  const others = rows.filter((other) => other !== row);
  const sum = others.reduce((total, { cells }) => total + (Number(cells[at]) || 0), 0);
  const standsOut = isCapitalised(wordOf(row)) && !others.map(wordOf).some(isCapitalised);
  const addsUp = others.length > 1 && sum === Number(row.cells[at]);
  // A number before a word may only be its place in the list.
  const isMark = at > row.cells.findIndex(hasLetter);
  const saysTotal = wordOf(row).split(' ').some(isTotal);
  // The row's other text may be a remark or a hint, so then every sign is needed.
  if (new Set(row.cells.filter(hasLetter)).size !== 1) return saysTotal && addsUp && standsOut;
  return saysTotal
    ? addsUp || (isMark && isCapitalised(wordOf(row)))
    : addsUp && isMark && (standsOut || others.length > MOST_BY_CHANCE);
}

/** Leaves the entries of a worksheet, without its title, headings, instructions and totals. */
export function withoutHeadings(
  rows: PackRow[],
  hasHeader: boolean,
  leaveOut: LeaveOut,
): PackRow[] {
  const items = rows.filter(({ isItem }) => isItem);
  const lastItem = lastIndexWhere(rows, ({ isItem }) => isItem);
  const isItemised =
    items.length > 1 &&
    items.length >= rows.filter(({ isItem, text }) => !isItem && wordCount(text) < 2).length &&
    items.length * 3 >= rows.length;
  const itemsHaveHints = items.some(({ cells }) => cells.filter(hasLetter).length > 1);
  const bareFrom = lastIndexWhere(rows, (row) => !isAlone(row)) + 1;
  const isGlossary = shareOf(rows, ({ text }) => /^[^:]+: [^,]+ /.test(text)) > 0.5;
  const isShort = shareOf(rows, (row) => wordCount(wordOf(row).replace(/[,;].*/, '')) < 3) >= 0.5;

  /** It starts a block, and is unlike the rows under it. */
  function standsOut(row: PackRow, at: number): boolean {
    const after = rows.slice(at + 1, at + 6);
    const end = after.findIndex(({ startsBlock }, place) => place > 0 && startsBlock);
    const below = end < 0 ? after : after.slice(0, end);
    if (!row.startsBlock || hasParts(row) || below.length === 0 || isLowerCase(row.text))
      return false;
    const isShouted = ({ text }: PackRow): boolean => text === text.toUpperCase();
    return (
      below.every(hasParts) ||
      (isCapitalised(row.text) && shareOf(below.map(wordOf), isLowerCase) > 0.7) ||
      (isCapitalised(row.text) && isShouted(row) && !below.some(isShouted))
    );
  }
  const outstanding = new Set(rows.filter(standsOut));

  function isHeading(row: PackRow, at: number): boolean {
    const { text, isItem, startsBlock } = row;
    const next = rows[at + 1];
    // Many languages write `3rd week` as `3. Woche`, which the gap below tells from an item.
    const isSetOff = at === 0 && Boolean(next?.startsBlock) && !rows[2]?.startsBlock;
    if (isItem) return isSetOff && isAlone(row) && isCapitalised(text) && hasSectionWord(text);
    if (isSection(text) && (!row.written || isAlone(row))) return true;
    if (hasHeader && row.written) return false;
    if (row.isHeading) return true;
    if (isItemised && (isAlone(row) || (!itemsHaveHints && !row.written)))
      if (at < lastItem ? hasLetter(text) : wordCount(text) > (endsSentence(text) ? 1 : 2))
        return true;
    if (!isAlone(row)) {
      // `Topic: Space` is about the list when it is set off above bare words, or names the list.
      const isAbove =
        at < bareFrom && bareFrom < rows.length - 1 && isCapitalised(text) && !row.written;
      const isTitle = at === 0 && hasTitleWord(wordOf(row)) && (isAbove || /\d/.test(wordOf(row)));
      return isTitle || (isAbove && bareFrom < 4 && Boolean(rows[bareFrom]?.startsBlock));
    }
    if (text.endsWith(':')) return !isGlossary && Boolean(next);
    if (
      isShort &&
      endsSentence(text) &&
      wordCount(text) > 4 &&
      !/^[^ ]+( [^ ]+)? ?[-–—=|,;(]/.test(text)
    )
      return true;
    if (!next || /[,;]/.test(text) || (!startsBlock && at > 2)) return false;
    const isPhrase = wordCount(text) > 1;
    if (hasTitleWord(text) && isPhrase && (at === 0 || !isLowerCase(text))) return true;
    if (at === 0 && !isPhrase && (meansWord(text) || (outstanding.has(row) && nameIn(text))))
      return true;
    // One capital may be a name's. A heading has more to show: a gap, a number, or others like it.
    const isOverPairs = isPhrase && rows.slice(at + 1, at + 4).every(hasParts);
    if (isSetOff && isPhrase && isCapitalised(text) && isShort) return true;
    return (
      outstanding.has(row) &&
      (outstanding.size > 1 || isSetOff || isOverPairs || (isPhrase && /\d/.test(text)))
    );
  }

  return rows.filter((row, at) => {
    if (at > 0 && at >= rows.length - 2 && isTotalRow(row, rows)) return !leaveOut(row, 'total');
    return !(isHeading(row, at) && leaveOut(row, 'heading'));
  });
}
