import { tidy } from '@/engine/letters';

/** Controls, colour codes and the invisible marks that come with copied text. Joiners are kept. */
const INVISIBLE =
  /(?![\t-\r])\p{Cc}(?:\[[\d;]{1,20}m)?|[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/gu;

/** No script stacks this many marks on a letter, and normalising a long run takes minutes. */
const PILED_MARKS = /(\p{M}{8})\p{M}+/gu;

export function cleanCell(text: string): string {
  return text && tidy(text.replace(INVISIBLE, '').replace(PILED_MARKS, '$1'));
}

export function cleanRow(cells: string[]): string[] {
  const row = cells.map(cleanCell);
  while (row.at(-1) === '') row.pop();
  return row;
}

export function filledCells(cells: string[]): string[] {
  return cells.filter(Boolean);
}

/** A short text without case, accents, spaces or punctuation, for looking up in a vocabulary. */
export function keyOf(text: string): string {
  if (text.length > 120) return '';
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A vocabulary, written as keys with white space between them. */
export function vocabulary(list: string): Set<string> {
  return new Set(list.trim().split(/\s+/));
}

export function wordCount(text: string): number {
  return text.split(' ').length;
}

const LIST_MARKER =
  /^(?:[(（]?\p{Nd}{1,5}(?:\.?\)|[、）]|\.-|[.．](?!\p{Nd})|º? ?[-–:] )|[-–—*+] |[•·▪●◦‣○■☐✓➢・]) ?(?=\S)/u;

/** Takes off the number or bullet that starts an item of a typed list. */
export function withoutMarker(text: string): string {
  return text.replace(LIST_MARKER, '');
}

/**
 * A spreadsheet runs a cell that starts with one of = + - @, unless an apostrophe comes first. One
 * that splits at semicolons or tabs ignores our quotes, so a cell may start after any of those.
 */
const FORMULA_START = /[;\t\r\n](?=[\s"]*[-=+@])/g;
const FORMULA_ESCAPE = /(^|;)'(?=[ "]*[-=+@])/g;

export const escapeFormulas = (cell: string): string =>
  `;${cell}`.replace(FORMULA_START, "$&'").slice(1);
export const unescapeFormulas = (cell: string): string => cell.replace(FORMULA_ESCAPE, '$1');
