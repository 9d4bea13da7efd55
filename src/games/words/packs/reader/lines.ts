import { shareOf } from '../../../../engine/collections';
import { cleanCell, filled, withoutMarker, wordCount } from '../../../../shared/tables/cells';
import { rawRows } from '../../../../shared/tables/split-rows';
import { isWordHeader, readPackHeader, type Entry } from './header';
import { withoutWorksheetHeadings, type Line } from './worksheet';

const SEPARATOR = / (?:-{1,2}|[–—=|→]|[-=]>)(?: |$)|:(?: |$)/;
/** These also come inside words and phrases, so they count only where most lines have one. */
const TIGHT_SEPARATOR = /[–—=|]|(?<!\d):|- | -/;
/** The weakest of all: a hyphen after the first word, with a sentence behind it. */
const HYPHEN = /-(?<=^[^ -]+-)(?=\S+ \S+ )/;
const BRACKETED = /^([^(,;]+) \(([^()]+)\)$/;
const ARTICLE = /^(an?|the|to|it|is|un[ao]?|el|la|los|las|es|se|que) /i;
const TITLE =
  /^#+ |\b(vocabulary|vocab|spellings?|words|word list|glossary|vocabulario|palabras|glosario|(unit|week|lesson|chapter|unidad|tema|semana|lecci[oó]n) \d+)\b/i;

export function isPackTitle(text: string): boolean {
  return TITLE.test(text) || text.endsWith(':');
}

export function splitEntry(text: string, separator = SEPARATOR): Omit<Entry, 'line'> | null {
  const found = separator.exec(text);
  if (!found || found.index === 0) return null;
  const word = text
    .slice(0, found.index)
    .trim()
    .replace(/^\*\*(.+)\*\*$/, '$1');
  return { word, hint: text.slice(found.index + found[0].length).trim() };
}

/** Whether rows of several cells are all words, and not each a word and its hint. */
export function isWordList(rows: string[][]): boolean {
  const several = rows.filter((cells) => cells.length > 1);
  const isShort = (cells: string[]): boolean => {
    const rest = cells.slice(1);
    const hasArticles = ARTICLE.test(cells[0] ?? '') || !ARTICLE.test(rest[0] ?? '');
    return hasArticles && cells.length > 2 && shareOf(rest, (cell) => wordCount(cell) > 2) < 0.3;
  };
  // A column of levels or topics repeats itself, and a column of hints runs to several words.
  const column = (at: number): string[] => filled(several.map((cells) => cells[at] ?? ''));
  const isTable =
    several.length > 1 &&
    (new Set(column(2)).size < column(2).length ||
      (column(1).every((cell) => cell.includes(' ')) &&
        shareOf(column(0), (cell) => cell.includes(' ')) < 0.5));
  return !isTable && shareOf(several, isShort) >= 0.5;
}

/** Drops a title and a header, and says whether the header put the hints first. */
function belowHeadings(all: Line[]): { lines: Line[]; isHintFirst: boolean } {
  const [first, second] = all;
  let lines = all;
  if (first && second) {
    const isMarked = ({ text }: Line): boolean => withoutMarker(text) !== text;
    const hasHint = ({ text }: Line): boolean => Boolean(splitEntry(withoutMarker(text))?.hint);
    const rest = all.slice(1);
    const isSetOff = second.line > first.line + 1 && (all[2]?.line ?? 0) <= second.line + 1;
    const isUnlike = !hasHint(first) && (rest.every(hasHint) || wordCount(first.text) > 1);
    const isTitle =
      (!isMarked(first) && !hasHint(first) && rest.every(isMarked)) ||
      (!isMarked(first) && isPackTitle(first.text) && (isSetOff || isUnlike)) ||
      (isSetOff && isUnlike && (rest.every(hasHint) || isWordHeader(second.text)));
    if (isTitle) lines = rest;
  }
  const top = lines[0]?.text ?? '';
  const pair = splitEntry(top);
  const header = pair?.hint ? readPackHeader([pair.word, pair.hint], false) : null;
  if (header || (lines[1] && isWordHeader(top, lines[1].text))) lines = lines.slice(1);
  return { lines: lines.filter(({ text }) => !/^#+ /.test(text)), isHintFirst: header?.word === 1 };
}

/** Splits at semicolons if there are any, else at commas. The comma of 1,000 is left alone. */
async function partsOf(text: string, mark: string): Promise<string[]> {
  if (text.includes('"')) return (await rawRows(text, mark))[0] ?? [];
  return text.split(mark === ',' ? /,(?!(?<=\d,)\d{3}\b)/ : mark);
}

/** `1. otter 2. seal`, as columns come out of a worksheet, is two lines. */
function numberedItems(text: string): string[] {
  return /^\d{1,3}[.)] /.test(text) && !SEPARATOR.test(text)
    ? text.split(/ (?=\d{1,3}[.)] \p{L})/u)
    : [text];
}

/** Takes off numbers, bullets and stars, and writes `word (hint)` with a dash. */
function plainTexts(texts: string[]): string[] {
  const mostly = (pattern: RegExp): boolean =>
    texts.length > 1 && shareOf(texts, (text) => pattern.test(text)) > 0.5;
  // `-ing` is an entry and `3 little pigs` a phrase, unless the other lines start the same way.
  const isCounted = ['1 ', '2 '].every((start) => texts.some((text) => text.startsWith(start)));
  const marker = [/^[-*](?=\p{L})/u, /^[a-z][.)] /i, ...(isCounted ? [/^\d{1,5} /] : [])].find(
    mostly,
  );

  return texts.map((text) => {
    let bare = withoutMarker(text);
    if (marker && bare === text) bare = text.replace(marker, '');
    bare = bare.replace(/^(\*{1,2})([^*]+)\1$/, '$2');
    return SEPARATOR.test(bare) ? bare : bare.replace(BRACKETED, '$1 - $2');
  });
}

/** The entries of typed lines: a word, a word and its hint, or several words. */
export async function lineEntries(texts: string[]): Promise<Entry[]> {
  const typed = texts.flatMap((whole, at) =>
    whole ? numberedItems(whole).map((text) => ({ line: at + 1, text })) : [],
  );
  const { lines, isHintFirst } = belowHeadings(withoutWorksheetHeadings(typed));
  const plain = plainTexts(lines.map(({ text }) => text));
  const isCommon = (pattern: RegExp): boolean => shareOf(plain, (text) => pattern.test(text)) > 0.5;
  const isDashed = isCommon(SEPARATOR);
  const tight = [TIGHT_SEPARATOR, HYPHEN].find(isCommon);
  // Among phrases with no hints, the comma of `Easy come, easy go` is punctuation.
  const isPhrases = !isDashed && isCommon(/^[^,; ]+ [^,;]+$/);

  const read = [];
  for (const [at, text] of plain.entries()) {
    const mark = /^[^,]*;/.test(text) ? ';' : ',';
    let pair = splitEntry(text) ?? (tight ? splitEntry(text, tight) : null);
    // In `cat,a pet: it purrs` the comma comes first, so the colon is part of the hint.
    if (pair?.word.includes(mark) && (!isDashed || /[,;]\S/.test(pair.word.replace(/\d,\d/g, ''))))
      pair = null;
    const isWhole = isPhrases && !pair && /^[^,;"]+, /.test(text);
    const parts = isWhole ? [text] : await partsOf(pair ? '' : text, mark);
    read.push({
      line: lines[at]?.line ?? 0,
      pair,
      mark,
      parts,
      cells: filled(parts.map(cleanCell)),
    });
  }
  const [only] = read;
  const isTwoWords = read.length === 1 && only?.cells.every((cell) => wordCount(cell) === 1);
  const isList = isTwoWords || isWordList(read.map(({ cells }) => cells));

  return read.flatMap(({ line, pair, mark, parts, cells }) => {
    if (pair) return [isHintFirst ? { line, word: pair.hint, hint: pair.word } : { line, ...pair }];
    const isHinted = cells.length === 2 && wordCount(cells[1] ?? '') > 2;
    if (isList && !isHinted) {
      const bare = (cell: string): string =>
        withoutMarker(cell).replace(/^(and|y) |(?<=\p{Ll}{2})\.$/gu, '');
      return cells.map((cell) => ({ line, word: cells.length > 1 ? bare(cell) : cell, hint: '' }));
    }
    const end = parts.findLastIndex((part) => part.trim()) + 1;
    const start = Math.max(
      parts.findIndex((part) => part.trim()),
      0,
    );
    return [
      { line, word: cells[0] ?? '', hint: cleanCell(parts.slice(start + 1, end).join(mark)) },
    ];
  });
}
