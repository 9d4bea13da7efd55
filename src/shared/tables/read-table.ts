import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { lastIndexWhere } from '@/engine/collections';
import type { LanguageTag } from '@/engine/languages';
import { kindOfFile } from '@/shared/files/file-kind';
import { Refusal, type RefusalReason } from '@/shared/files/refusal';
import { codePageOf } from './code-pages';
import { findSeparator } from './find-separator';
import { splitRows } from './split-rows';
import type { Table, TableLimit } from './table';

/**
 * Text that has yet to be split, with the separator that it declares, or a ready table. It has a
 * code page if it came from a file that was not Unicode.
 */
export type TableSource = ({ text: string; separator: string | null } | { table: Table }) & {
  codePage: string | null;
};

/** Refused before the work of parsing. It leaves room for blank lines and cells of several. */
const MAX_LINES = 100_000;
const JSON_START = /^\s*(\{\s*"|\[\s*[{["])/;
const MARKUP_START = /^\s*<(\?xml|!doctype|!--|(html|head|body|meta|style|table|div|svg)\b)/i;

/** A few controls turn up in real lists: colour codes, and zeros that pad a field. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 4000);
  const count = (pattern: RegExp): number => start.match(pattern)?.length ?? 0;
  return (
    count(/(?![\0\t-\r])\p{Cc}/gu) > 2 + start.length / 50 || count(/\0/g) > 2 + start.length / 3
  );
}

/** Old workbooks, old documents and locked new ones share a container. Its streams tell which. */
function oldOfficeReason(bytes: Uint8Array): RefusalReason {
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

/** Opens a file by its bytes, whatever its name says. Text that is not Unicode is the language's. */
export async function readSource(
  file: Blob,
  limit: TableLimit,
  language: LanguageTag,
): Promise<TableSource> {
  if (file.size > limit.bytes) throw new Refusal(limit.reason);
  const kind = await kindOfFile(file);
  if (kind === 'zip') {
    const { readWorkbook } = await import('./read-workbook');
    return { table: await readWorkbook(file, limit), codePage: null };
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (kind) throw new Refusal(kind === 'compound' ? oldOfficeReason(bytes) : 'not-a-table');
  const { analyse } = await import('chardet');
  // Its choice among code pages is not used: it takes short Spanish lists for Polish (`Muńoz`).
  const unicode = analyse(bytes).find(
    ({ name, confidence }) => /^(ASCII|UTF-8|UTF-16)/.test(name) && confidence >= 80,
  );
  const encoding = unicode?.name ?? codePageOf(language);
  const source = await textSource(legacyHookDecode(bytes, encoding), limit);
  return { ...source, codePage: unicode ? null : encoding };
}

/** Opens what was typed, or decoded from a file. */
export async function textSource(written: string, limit: TableLimit): Promise<TableSource> {
  if (written.length > limit.bytes) throw new Refusal(limit.reason);
  // A code fence and Excel's sep= line are emptied, not removed, so that line numbers hold.
  const text = withoutEmptyEnd(
    written.replace(/\r\r?\n|[\r\u2028\u2029]/g, '\n').replace(/^```\w*$/gm, ''),
  );
  if (MARKUP_START.test(text)) {
    const { markupTable } = await import('./markup-table');
    return { table: markupTable(text), codePage: null };
  }
  if (isBinary(written) || JSON_START.test(text)) throw new Refusal('not-a-table');
  if (text.split('\n', MAX_LINES).length === MAX_LINES) throw new Refusal(limit.tooMany);
  const declared = /^"?sep=([^\n"])"?[,;\t ]*(?=\n|$)/i.exec(text);
  return {
    text: text.slice(declared?.[0].length ?? 0),
    separator: declared?.[1] ?? null,
    codePage: null,
  };
}

export async function readTable(
  file: Blob,
  limit: TableLimit,
  language: LanguageTag,
): Promise<{ table: Table; codePage: string | null }> {
  const source = await readSource(file, limit, language);
  const table =
    'table' in source
      ? source.table
      : await splitRows(source.text, source.separator ?? findSeparator(source.text));
  const end = lastIndexWhere(table, (row) => row.length > 0) + 1;
  return { table: table.slice(0, end), codePage: source.codePage };
}
