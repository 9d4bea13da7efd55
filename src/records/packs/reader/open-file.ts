import { kindOfFile } from '@/shared/files/file-kind';
import { filledCells, wordCount } from '@/shared/tables/cells';
import { readSource, textSource, type TableSource } from '@/shared/tables/read-table';
import type { Table, TableLimit } from '@/shared/tables/table';
import { findHeader } from './header';

export const PACK_LIMIT: TableLimit = {
  bytes: 2 * 1024 * 1024,
  reason: 'pack-too-large',
  tooMany: 'too-many-words',
  rate: rateSheet,
};

/** A header beats a few bare words, which beat a sheet of instructions. */
function rateSheet(sheet: Table): number {
  if (findHeader(sheet) >= 0) return 4;
  const isEntry = (row: string[]): boolean => filledCells(row).some((cell) => wordCount(cell) < 3);
  return Math.min(sheet.filter(isEntry).length, 3);
}

type Text = Extract<TableSource, { text: string }>;

/** A table as a spreadsheet would copy it. A short row ends in a tab, so it is not taken as typed. */
function asText(source: TableSource): Text {
  if ('text' in source) return source;
  const isWide = source.table.some((row) => filledCells(row).length > 1);
  const quoted = (cell: string): string =>
    cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lineOf = (row: string[]): string =>
    isWide ? row.map(quoted).join('\t') + (row.length === 1 ? '\t' : '') : row.join('');
  return { text: source.table.map(lineOf).join('\n'), separator: null, codePage: source.codePage };
}

/** What was typed or pasted, with plain line ends and within the limits. */
export async function plainText(written: string): Promise<Text> {
  return asText(await textSource(written, PACK_LIMIT));
}

/** Any file becomes the text that copying from it would give, which the editor can then show. */
export async function fileText(
  file: Blob,
  language = 'en',
  onCodePage?: (codePage: string | null) => void,
): Promise<string> {
  if ((await kindOfFile(file)) === 'zip') {
    const document = await (await import('./document')).documentText(file, PACK_LIMIT);
    if (document !== null) return (await plainText(document)).text;
  }
  const { text, separator, codePage } = asText(await readSource(file, PACK_LIMIT, language));
  onCodePage?.(codePage);
  return separator ? `sep=${separator}${text}` : text;
}
