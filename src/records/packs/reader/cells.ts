import { shareOf } from '@/engine/statistics';
import { cleanCell, cleanRow, filledCells, withoutMarker, wordCount } from '@/shared/tables/cells';
import { rawRows } from '@/shared/tables/split-rows';
import type { LeaveOut, NumberedLine, PackRow } from './row';
import { findPackSeparator } from './separator';
import { DASH, typedRows } from './typed-lines';

export interface PackCells {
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
const BLANK = /:?\s?(?:_{3,}|[.…]{5,})[\s/_]*/;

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

/** `Name: ______ Date: ______` */
function isForm(text: string): boolean {
  const labels = withoutMarker(text) === text && text.length < 300 ? text.trim().split(BLANK) : [];
  return (
    labels.length > 1 &&
    labels.pop() === '' &&
    labels.every((one) => /^[\p{L}'’ ]{0,20}$/u.test(one))
  );
}

/** A line for each card, without the blanks and bullets of a worksheet. */
function plainLines(lines: NumberedLine[], leaveOut: LeaveOut): NumberedLine[] {
  const texts = filledCells(lines.map(({ text }) => text.trim()));
  const mostly = (test: (text: string) => unknown): boolean =>
    shareOf(texts, (text) => Boolean(test(text))) > 0.5;
  const isDeck = texts.length < 3 ? texts.some(cardsIn) : mostly((text) => cardsIn(text)?.[2]);
  const hasFewBlanks = !mostly(isForm);
  const hasBullets = texts.filter((text) => COPIED_BULLET.test(text)).length > 1;
  const isEnded = mostly((text) => /^[^;]+;$/.test(text));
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
): Promise<PackRow[]> {
  const text = lines.map((one) => one.text).join('\n');
  let table = await rawRows(text.replace(/\[sound:[^\]\n]{0,200}\]/gi, ''), separator);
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
    return typedRows([{ line, text: first }]).map((row) => ({ ...row, startsBlock }));
  });
}

/** The first step of reading: text becomes rows of cells, whatever they turn out to mean. */
export async function readCells(
  all: NumberedLine[],
  declared: string | null,
  leaveOut: LeaveOut,
): Promise<PackCells> {
  const settings: [key: string, value: string][] = [];
  let isTop = true;
  const body = all.map(({ line, text }) => {
    const [, name, sep, value = ''] = (isTop && SETTING.exec(text)) || [];
    const key = (name ?? sep)?.toLowerCase();
    isTop &&= Boolean(key) || !text.trim();
    if (!key || (key !== 'columns' && !leaveOut({ line, text }, 'setting'))) return { line, text };
    settings.push([key, value]);
    return { line, text: key === 'columns' ? value : '' };
  });
  const named = settings.find(([key]) => key === 'sep' || key === 'separator')?.[1];
  const stated =
    NAMED_SEPARATORS.get(named?.toLowerCase().trim() ?? '') ?? named?.charAt(0) ?? declared;
  const lines = stated ? body : plainLines(body, leaveOut);
  const separator = stated ?? (await findPackSeparator(lines.map(({ text }) => text).join('\n')));
  const isHtml = settings.some(([key, value]) => key === 'html' && value.startsWith('true'));
  return {
    separator,
    skipped: settings.flatMap(([key, value]) =>
      key.endsWith(' column') ? parseInt(value) - 1 : [],
    ),
    rows: separator
      ? await tableRows(lines, separator, isHtml)
      : typedRows(lines.map(({ line, text }) => ({ line, text: cleanCell(text) }))),
  };
}
