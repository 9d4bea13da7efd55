import { lastIndexWhere } from '@/engine/collections';
import { cleanCell, filledCells, withoutMarker, wordCount } from '@/shared/tables/cells';
import { rawRows } from '@/shared/tables/split-rows';
import { isWordList } from './columns';
import { areForms, isGrammar } from './notes';
import { isCapitalised, isMostly, type NumberedLine, type PackRow } from './row';
import { hasTitleWord, isGroupLabel, isLinkWord, isPartOfSpeech, isSection } from './vocabulary';

/** What is typed between a word and its hint. */
export const DASH = /\s(?:-{1,2}|[–—=|→]|[-=]>)(?:\s|$)|:(?:\s|$)|：|[.…]{4,}/;
/** These also come inside words and phrases, so they count only where most lines have one. */
const WEAKER_DASHES = [/^([^,;]+?)(?:[–—=|]|:(?!\d\d)|- | -)(.*)/, /^([^ ,;-]+)-(\S+ \S+ .*)/];
/** Not an ending, a case or a number: `quick (ly)`, `mit (+ Dat.)`, `bank (2)`. */
const BRACKETED = /^([^(,;]+) \((?!(?:[snvl]?e|e?[snrd]|(?:al)?ly|ing)\))(\p{L}[^()+]*)\)$/u;
/** Dashes, colons and commas that part nothing: in brackets, in sums, and as a dictionary's endings. */
const INNER = /\([^()]*\)|\d(?:,\d| - \d(?=.*=))|, ?[-¨][^\s,;:]*(?= [-–—=]|:)/g;

/** `1. otter 2. seal` and `Bonus words: otter, seal` each hold several entries. */
function itemsIn(text: string, isDashed: boolean): string[] {
  if (/^\d{1,3}[.)] /.test(text) && !DASH.test(text)) return text.split(/ (?=\d{1,3}[.)] \p{L})/u);
  const [, label = '', rest = ''] = /^([^:]{1,40}): (.+)$/.exec(text) ?? [];
  const words = filledCells(rest.split(/[,;] ?/));
  const isLabel =
    (hasTitleWord(label) && label.includes(' ')) ||
    (isGroupLabel(label) && isCapitalised(label) && (!isDashed || words.length > 1)) ||
    (isSection(label) && words.length > 1);
  const isWord = (word: string): boolean =>
    wordCount(word) < 3 && !isLinkWord(word.replace(/ .*|^\S*$/, ''));
  return isLabel && words.every(isWord) ? words : [text];
}

/** A word and its hint, or the text alone. */
function pairIn(text: string, isDashed: boolean, weakerDash?: RegExp): string[] {
  const masked = text.replace(INNER, (found) => 'x'.repeat(found.length));
  const dash = DASH.exec(masked);
  const word = text.slice(0, dash?.index);
  // In `cat,a pet: it purrs` the comma comes first, so the colon is part of the hint.
  const comma = isDashed || dash?.[0].startsWith(' ') ? /[,;]\S/ : /[,;]/;
  const isInHint = comma.test(masked.slice(0, dash?.index));
  if (dash?.index && !isInHint) return [word, text.slice(dash.index + dash[0].length)];
  const [, start = '', label = '', rest = ''] =
    /^([^([]{1,80} [([]([^()[\]]+)[)\]]) ([^,;].*)/.exec(text) ?? [];
  return weakerDash?.exec(text)?.slice(1) ?? (isPartOfSpeech(label) ? [start, rest] : [text]);
}

/** Rows of typed lines, without numbers, bullets and stars, and cut where they have a dash. */
export function typedRows(lines: NumberedLine[]): PackRow[] {
  const texts = filledCells(lines.map(({ text }) => text));
  const mostly = (pattern: RegExp): boolean =>
    texts.length > 1 && isMostly(texts, (text) => pattern.test(text));
  // `-ing` is an entry and `3 little pigs` a phrase, unless the other lines start the same way.
  const startsAll = (...starts: string[]): boolean =>
    starts.every((start) => texts.some((text) => text.toLowerCase().startsWith(start)));
  const marker = [
    mostly(/^[-*]\p{L}/u) && /^[-*](?=\p{L})/u,
    (startsAll('a. ', 'b. ') || startsAll('a) ', 'b) ')) && /^[a-z][.)] /i,
    startsAll('1 ', '2 ') && mostly(/^\d{1,5} /) && /^\d{1,5} /,
  ].find(Boolean);
  const isDashed = mostly(DASH);
  // `1066 - Hastings` and `7 - 3 = 4` start with no item's number.
  const areDates = !texts.some((text) => /^0?1 /.test(text)) && mostly(/^\d+ [-–] [^-–:=]*$/);
  const items = texts.filter((text) => withoutMarker(text) !== text).map(withoutMarker);
  const weakerDash = WEAKER_DASHES.find((pattern) =>
    isMostly(items.length > 1 ? items : texts, (text) => pattern.test(text)),
  );

  return lines.flatMap(({ line, text: whole }, at) =>
    filledCells(itemsIn(whole, isDashed)).map((item, place) => {
      const unmarked = areDates || /^\d+ - \d+ ?=/.test(item) ? item : withoutMarker(item);
      const bare = marker && unmarked === item ? item.replace(marker, '') : unmarked;
      const text = bare
        .replace(/^#+ /, '')
        .replace(/^(\*{1,2})([^*]+)\1(?=$|[: ])/, '$2')
        .replace(/^([^_]+) _{3,}$/, '$1');
      return {
        line,
        text,
        cells: filledCells(pairIn(text, isDashed, weakerDash).map((cell) => cell.trim())),
        written: null,
        isHeading: /^#+ /.test(item),
        isItem: bare !== item,
        startsBlock: place === 0 && !lines[at - 1]?.text,
      };
    }),
  );
}

/** Splits at a comma or semicolon, but not that of `1,000`, `(n, v)` or `Tür, -en,door`. */
async function partsOf(text: string, mark: string): Promise<string[]> {
  if (text.includes('"')) return (await rawRows(text, mark))[0] ?? [];
  const cut = (found: string): string => (found === mark ? '\n' : found);
  return text.replace(/\d,\d{3}\b|\([^()]*\)|, [-¨][^\s,]*(?=,\S)|[,;、，،]/g, cut).split('\n');
}

/** Cuts the lines that had no dash. It waits until the headings are gone, as it goes by most lines. */
export async function cutFurther(rows: PackRow[]): Promise<PackRow[]> {
  const mostly = (pattern: RegExp): boolean => isMostly(rows, ({ text }) => pattern.test(text));
  // Among phrases with no hints, the comma of `Easy come, easy go` is punctuation.
  const isPhrases = !mostly(DASH) && mostly(/^[^,; ]+ [^,;]+$/);

  const cut = [];
  for (const row of rows) {
    const [text = '', hint] = row.cells;
    const [, word = '', inner = ''] = (!hint && BRACKETED.exec(text)) || [];
    const [first = '', second = '', third] = text.split(', ');
    const isNote = isPartOfSpeech(inner) || isGrammar(inner) || areForms(word, inner);
    const isForm = isGrammar(second) || (wordCount(second) === 2 && areForms(first, second));
    const mark = /[,;、，،]/.exec(text.replace(/\([^()]*\)/g, ''))?.[0] ?? ',';
    const isWhole = hint || inner || (isForm && !third) || (isPhrases && /^[^,;"]+, /.test(text));
    const cells = inner && !isNote ? [word, inner].map(cleanCell) : row.cells;
    const parts = isWhole ? [text] : await partsOf(text, mark);
    cut.push({ row: { ...row, cells }, mark, parts, words: filledCells(parts.map(cleanCell)) });
  }
  const isTwoWords = cut.length === 1 && cut[0]?.words.every((word) => wordCount(word) === 1);
  const isList = isTwoWords || isWordList(cut.map(({ words }) => words));

  return cut.flatMap(({ row, mark, parts, words }): PackRow | PackRow[] => {
    if (parts.length < 2) return row.cells.length > 1 ? row : { ...row, cells: words };
    if (isList && !(words.length === 2 && wordCount(words[1] ?? '') > 2)) {
      const bare = (word: string): string =>
        withoutMarker(word)
          .replace(/^(and|y|et|und) /, '')
          .replace(/(\p{Ll}{2})\.$/u, '$1');
      return words.map((word) => ({ ...row, cells: [bare(word)] }));
    }
    const hint = parts.slice(
      parts.findIndex((part) => part.trim()) + 1,
      lastIndexWhere(parts, (part) => part.trim()) + 1,
    );
    return { ...row, cells: filledCells([words[0] ?? '', cleanCell(hint.join(mark))]) };
  });
}
