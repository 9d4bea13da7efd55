import { kindOfFile } from '@/shared/files/file-kind';
import { filledCells, wordCount } from '@/shared/tables/cells';
import { readSource, textSource, type TableSource } from '@/shared/tables/read-table';
import type { Table, TableLimit } from '@/shared/tables/table';
import { findHeader } from './header';
import { textOfLists } from './titled-lists';

export const PACK_LIMIT: TableLimit = {
  bytes: 2 * 1024 * 1024,
  reason: 'pack-too-large',
  tooMany: 'too-many-words',
  rate: rateSheet,
};

/** The rating of a sheet with a few entries and no header. */
const LIKE_A_LIST = 3;

/** A header beats a few bare words, which beat a sheet of instructions. */
function rateSheet(sheet: Table): number {
  if (findHeader(sheet) >= 0) return LIKE_A_LIST + 1;
  const isEntry = (row: string[]): boolean => filledCells(row).some((cell) => wordCount(cell) < 3);
  return Math.min(sheet.filter(isEntry).length, LIKE_A_LIST);
}

/** A table as a spreadsheet would copy it. A short row ends in a tab, so it is not taken as typed. */
function tableText(table: Table): string {
  const isWide = table.some((row) => filledCells(row).length > 1);
  const quoted = (cell: string): string =>
    cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lineOf = (row: string[]): string =>
    isWide ? row.map(quoted).join('\t') + (row.length === 1 ? '\t' : '') : row.join('');
  return table.map(lineOf).join('\n');
}

export interface ListText {
  text: string;
  separator: string | null;
}

const asText = (source: TableSource): ListText =>
  'text' in source ? source : { text: tableText(source.table), separator: null };

/** What was typed or pasted, with plain line ends and within the limits. */
export async function plainText(written: string): Promise<ListText> {
  return asText(await textSource(written, PACK_LIMIT));
}

/** Every sheet that looks like a list, or else the best. */
async function workbookText(file: Blob): Promise<string> {
  const { readSheets } = await import('@/shared/tables/read-workbook');
  const sheets = await readSheets(file, PACK_LIMIT);
  const ratings = sheets.map(({ table }) => rateSheet(table));
  const enough = Math.min(Math.max(...ratings), LIKE_A_LIST);
  return textOfLists(
    sheets
      .filter((_, at) => (ratings[at] ?? 0) >= enough)
      .map(({ name, table }) => ({ title: name, text: tableText(table) })),
  );
}

/** Any file becomes the text that copying from it would give, which the editor can then show. */
export async function fileText(
  file: Blob,
  language = 'en',
  onCodePage?: (codePage: string | null) => void,
): Promise<string> {
  if ((await kindOfFile(file)) === 'zip') {
    const document = await (await import('./document')).documentText(file, PACK_LIMIT);
    return document === null ? workbookText(file) : (await plainText(document)).text;
  }
  const source = await readSource(file, PACK_LIMIT, language);
  onCodePage?.(source.codePage);
  const { text, separator } = asText(source);
  return separator ? `sep=${separator}${text}` : text;
}
