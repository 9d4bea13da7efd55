import { kindOfFile } from '../file-kind';
import { Refusal, type RefusalReason } from '../refusal';
import { decodeText } from './decode-text';
import { findSeparator } from './find-separator';
import { isMarkup, markupTable } from './markup-table';
import { splitRows } from './split-rows';
import type { TableLimit, Table } from './table';

/** Text that has yet to be split, with the separator that it declares, or a ready table. */
type Source = { text: string; separator: string | null } | { table: Table };

/** Refused before the work of parsing. It leaves room for blank lines and cells of several. */
const MAX_LINES = 100_000;
const JSON_START = /^\s*(\{\s*"|\[\s*[{["])/;

/** Old workbooks, old documents and locked new ones share a container. Its streams tell which. */
function compoundReason(bytes: Uint8Array): RefusalReason {
  const names = new TextDecoder('utf-16le').decode(bytes);
  if (names.includes('EncryptedPackage')) return 'locked';
  return /WordDocument|PowerPoint Document/.test(names) ? 'not-a-table' : 'old-excel';
}

/** A spreadsheet may save a million empty rows under a list. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && '\n\t ,;'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/** Opens a file by its bytes, whatever its name says. */
export async function readSource(file: Blob, limit: TableLimit): Promise<Source> {
  if (file.size > limit.bytes) throw new Refusal(limit.reason);
  const kind = await kindOfFile(file);
  if (kind === 'zip') {
    const { readWorkbook } = await import('./read-workbook');
    return { table: await readWorkbook(file, limit) };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (kind) throw new Refusal(kind === 'compound' ? compoundReason(bytes) : 'not-a-table');

  // A code fence and Excel's sep= line are emptied, not removed, so that line numbers hold.
  const text = withoutEmptyEnd(decodeText(bytes).replace(/^```\w*$/gm, ''));
  if (isMarkup(text)) return { table: markupTable(text) };
  if (JSON_START.test(text)) throw new Refusal('not-a-table');
  if (text.split('\n', MAX_LINES).length === MAX_LINES) throw new Refusal(limit.tooMany);
  const declared = /^"?sep=([^\n"])"?[,;\t ]*(?=\n|$)/i.exec(text);
  return { text: text.slice(declared?.[0].length ?? 0), separator: declared?.[1] ?? null };
}

export async function readTable(file: Blob, limit: TableLimit): Promise<Table> {
  const source = await readSource(file, limit);
  const table =
    'table' in source
      ? source.table
      : await splitRows(source.text, source.separator ?? findSeparator(source.text));
  return table.slice(0, table.findLastIndex((row) => row.length > 0) + 1);
}
