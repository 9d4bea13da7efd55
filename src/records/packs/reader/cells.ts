import { shareOf } from '@/engine/statistics';
import { cleanCell, cleanRow, filledCells, withoutMarker, wordCount } from '@/shared/tables/cells';
import { rawRows } from '@/shared/tables/split-rows';
import { endsSentence, isMostly, type LeaveOut, type NumberedLine, type PackRow } from './row';
import { findPackSeparator } from './separator';
import { DASH, typedRows } from './typed-lines';

/** What she has said of a text. The reader guesses the rest. A line end is no separator at all. */
export interface ReadingChoices {
  separator?: string;
  hasHeader?: boolean;
}

interface PackCells {
  rows: PackRow[];
  /** Null for typed lines. */
  separator: string | null;
  /** The columns that the file itself says are not fields. */
  skipped: number[];
}

/** Flashcard programs start a file with `#key:value` lines, and Excel with `sep=;`. */
const SETTING = /^(?:#([a-z]+(?: column)?):|(sep)=)(\S.*|\t)$/i;
const NAMED_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const MARKUP = /<\/[a-z]{1,9}>|<(br|img)\b|&(nbsp|amp|lt|gt|quot|#\w{1,7});/i;
/** What a word processor's bullets become when they are copied, most of them from symbol fonts. */
const COPIED_BULLET = /^\s{0,20}(?:[\uE000-\uF8FF][\t ]|(?:[o§Øü]|(?:[a-z]|[ivx]{2,4})[.)])\t)/;
/** `Name: ______`, of which a form has one or more. */
const BLANK = /[\p{L}'’ ]{0,20}:?\s?(?:_{3,}|[.…]{5,})[\s/_]*/gu;

const isForm = (text: string): boolean =>
  text.length < 300 && /\S/.test(text) && !text.replace(BLANK, '').trim();

/** `delta,A river mouth;oasis,Water in a desert` is two cards. Null for any other line. */
function cardsIn(text: string): string[] | null {
  const parts = filledCells(text.split(';').map((part) => cleanCell(part) && part.trim()));
  const mark = [/\t/, DASH, /,/].find((one) => one.test(parts[0] ?? ''));
  const isCard = (part: string): boolean => {
    const at = mark ? part.search(mark) : -1;
    return at > 0 && wordCount(part.slice(0, at)) < 4 && !/^"|^\d+$/.test(part.slice(0, at));
  };
  if (parts.length < 2 || !isCard(parts[0] ?? '') || shareOf(parts, isCard) < 0.6) return null;
  // A part with no word of its own is the rest of a hint that has a semicolon in it.
  const cards = parts.map((part) => (isCard(part) ? `\n${part}` : `; ${part}`));
  return cards.join('').slice(1).split('\n');
}

/** Puts a meaning beside its word, where most lines take turns at being one and the other. */
function withMeaningsBeside(lines: NumberedLine[]): NumberedLine[] {
  const filled = lines.filter(({ text }) => text.trim());
  const shape = lines.map(({ text }) => (text.trim() ? 'x' : ' ')).join('');
  const isInPairs = /^(xx +){2,}xx$/.test(shape.trim());
  const texts = new Map<NumberedLine | undefined, string>();
  filled.forEach((one, at) => {
    const term = cleanCell(one.text).replace(/:$/, '');
    const next = filled[at + 1]?.text ?? '';
    // A line with a tab in it has a word and a meaning of its own.
    if (next.trim().includes('\t')) return;
    const meaning = cleanCell(next).replace(/^[-–:=] /, '');
    if (texts.has(one) || /[\t;|]|,\S/.test(one.text) || DASH.test(withoutMarker(term))) return;
    const isLong = wordCount(meaning) > (endsSentence(meaning) ? 1 : wordCount(term) + 2);
    const isTerm = wordCount(withoutMarker(term)) < 4 && !endsSentence(term);
    const isIndented = /^\S/.test(one.text) && /^\s/.test(next);
    if (isInPairs || isIndented || (isTerm && isLong && !/^(\S+[,;] ){2}/.test(meaning)))
      texts.set(one, `${term}\t${meaning}`).set(filled[at + 1], '');
  });
  if (texts.size < Math.max(4, filled.length * 0.66)) return lines;
  const kept = lines.filter((one) => texts.get(one) !== '');
  return kept.map((one) => ({ ...one, text: texts.get(one) ?? one.text }));
}

/** A line for each card, without the blanks and bullets of a worksheet. */
function plainLines(lines: NumberedLine[], leaveOut: LeaveOut): NumberedLine[] {
  const texts = filledCells(lines.map(({ text }) => text.trim()));
  const isDeck =
    texts.length < 3 ? texts.some(cardsIn) : isMostly(texts, (text) => cardsIn(text)?.[2]);
  const hasFewBlanks = !isMostly(texts, isForm);
  const hasBullets = texts.filter((text) => COPIED_BULLET.test(text)).length > 1;
  const isEnded = isMostly(texts, (text) => /^[^;]+;$/.test(text));
  // Tabs that only line up the hints part nothing.
  const isLinedUp =
    texts.every((text) => text.split(/\t+/).length < 3) &&
    !lines.some(({ text }) => text.startsWith('\t'));
  return lines.flatMap(({ line, text }) => {
    if (hasFewBlanks && isForm(text) && leaveOut({ line, text }, 'heading'))
      return { line, text: '' };
    let plain = hasBullets ? text.replace(COPIED_BULLET, '• ') : text;
    plain = plain.replaceAll('\u00A0', ' ');
    if (isLinedUp) plain = plain.replace(/\t+/g, '\t');
    if (isEnded) plain = plain.trimEnd().replace(/;$/, '');
    return ((isDeck && cardsIn(text)) || [plain]).map((card) => ({ line, text: card }));
  });
}

async function tableRows(
  lines: NumberedLine[],
  separator: string,
  isHtml: boolean,
  isChosen: boolean,
): Promise<PackRow[]> {
  const text = lines.map((one) => one.text).join('\n');
  const silent = text.replace(/\[sound:[^\]\n]{0,200}\]/gi, '');
  let table = await rawRows(silent, separator === '\n' ? null : separator);
  if (isHtml || MARKUP.test(text)) {
    const { markupText } = await import('@/shared/tables/markup-table');
    table = table.map((row) =>
      row.map((cell) => (isHtml || MARKUP.test(cell) ? markupText(cell) : cell)),
    );
  }
  return table.flatMap((written, at): PackRow[] => {
    // A column of blanks is where the pupil writes.
    const cells = cleanRow(written.map((cell) => cell.replace(/^\s?_{3,}\s?$/, '')));
    const [line = 0, startsBlock] = [lines[at]?.line, !table[at - 1]?.some((cell) => cell.trim())];
    const [first = '', second] = filledCells(cells);
    const shown = filledCells(cells).join(' · ');
    const isItem = withoutMarker(first) !== first || (/^\d+[.)]?$/.test(first) && Boolean(second));
    if (!first) return [];
    if (written.length > 1) return [{ line, text: shown, cells, written, isItem, startsBlock }];
    const whole = isChosen && { cells: [withoutMarker(first)] };
    return typedRows([{ line, text: first }]).map((row) => ({ ...row, ...whole, startsBlock }));
  });
}

/** The first step of reading: text becomes rows of cells, whatever they turn out to mean. */
export async function readCells(
  all: NumberedLine[],
  declared: string | null,
  { separator: chosen, hasHeader }: ReadingChoices,
  leaveOut: LeaveOut,
): Promise<PackCells> {
  const settings: [key: string, value: string][] = [];
  let isTop = true;
  const body = all.map(({ line, text }) => {
    const [, name, sep, value = ''] = (isTop && SETTING.exec(text)) || [];
    const key = (name ?? sep)?.toLowerCase();
    isTop &&= Boolean(key) || !text.trim();
    if (!key) return { line, text };
    if (key !== 'columns') leaveOut({ line, text }, 'setting');
    settings.push([key, value]);
    return { line, text: key === 'columns' ? value : '' };
  });
  const named = settings.find(([key]) => key === 'sep' || key === 'separator')?.[1];
  const given = NAMED_SEPARATORS.get(named?.toLowerCase().trim() ?? '') ?? named?.charAt(0);
  // Dash is also her choice for `cat-gato`, which the reader leaves whole as it does `co-own`.
  const isTight = chosen === ' - ' && !body.some(({ text }) => text.includes(chosen));
  const stated = (isTight ? '-' : chosen) || (given ?? declared);
  const lines = stated ? body : withMeaningsBeside(plainLines(body, leaveOut));
  const separator = stated ?? (await findPackSeparator(lines, hasHeader));
  const isHtml = settings.some(([key, value]) => key === 'html' && value.startsWith('true'));
  return {
    separator,
    skipped: settings.flatMap(([key, value]) =>
      key.endsWith(' column') ? parseInt(value) - 1 : [],
    ),
    rows: separator
      ? await tableRows(lines, separator, isHtml, Boolean(chosen))
      : typedRows(lines.map(({ line, text }) => ({ line, text: cleanCell(text) }))),
  };
}
