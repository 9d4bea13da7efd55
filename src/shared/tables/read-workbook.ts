import { strToU8, zipSync } from 'fflate';
import { Refusal } from '@/shared/files/refusal';
import { listZip } from '@/shared/files/zip';
import { cleanRow } from './cells';
import type { TableLimit, Table } from './table';

const WORKBOOK = 'xl/workbook.xml';
const NEEDED = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;
/** A sheet's markup is several times the size of its text. */
const MARKUP_FACTOR = 4;
const MAX_CELLS = 6_000_000;

/** The parser fills in every cell up to the furthest, so one far-off cell can cost gigabytes. */
function cellsSpanned(sheet: string): number {
  let [lastRow, rows, columns] = [0, 0, 0];
  const addresses =
    /<(?:\w{1,9}:)?(?:c|row)\s(?:[^<>]{0,300}?\s)??r=["']([^"'\d]{0,20})([^"'<>]*)[^<>]*/g;
  for (const [tag, letters = '', digits] of sheet.matchAll(addresses)) {
    lastRow = Math.max(lastRow, Number(digits));
    if (!letters || tag.endsWith('/')) continue;
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(digits)), Math.max(columns, column)];
  }
  return lastRow * 3 + rows * columns;
}

function hiddenSheets(workbook: string): boolean[] {
  const sheets = workbook.match(/<(?:\w{1,9}:)?sheet\s[^<>]*/g) ?? [];
  return sheets.map((sheet) => /\sstate=["'](very)?hidden/i.test(sheet));
}

/** Empties the rows that are hidden or filtered out, which the parser would read like any other. */
function withoutHiddenRows(sheet: string): string {
  return sheet
    .split(/(?=<\/?(?:\w{1,9}:)?row[\s>])/)
    .map((row) => {
      const [tag = ''] = /^<(?:\w{1,9}:)?row\s[^<>]*[^<>/]>/.exec(row) ?? [];
      return /\shidden=["'](1|true)/.test(tag) ? tag : row;
    })
    .join('');
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** The parts that hold cells, once it is known that parsing them is bounded work. */
async function measuredParts(file: Blob, limit: TableLimit): Promise<Record<string, Uint8Array>> {
  const entries = (await listZip(file)).filter(({ path }) => NEEDED.test(path));
  if (!entries.some(({ path }) => path === WORKBOOK)) throw new Refusal('not-a-table');

  const parts: Record<string, Uint8Array> = {};
  let [room, cells] = [limit.bytes * MARKUP_FACTOR, 0];
  for (const entry of entries) {
    const part = await entry.read(room, limit.reason);
    const markup = new TextDecoder().decode(part);
    room -= part.length;
    cells += cellsSpanned(markup);
    if (Number.isNaN(cells)) throw new Refusal('archive-damaged');
    if (cells > MAX_CELLS) throw new Refusal(limit.reason);
    parts[entry.path] = markup.includes('hidden=') ? strToU8(withoutHiddenRows(markup)) : part;
  }
  return parts;
}

interface Sheet {
  name: string;
  table: Table;
}

/** Those that are visible and have something in them. */
export async function readSheets(file: Blob, limit: TableLimit): Promise<Sheet[]> {
  if (file.size > limit.bytes) throw new Refusal(limit.reason);
  const parts = await measuredParts(file, limit);
  const { default: parse } = await import('read-excel-file/universal');
  // The parser gets only the measured parts, so a false size in the zip cannot reach it.
  const sheets = await parse(new Blob([zipSync(parts, { level: 0 })])).catch(() => {
    throw new Refusal('archive-damaged');
  });

  // Cells share their strings, so a small workbook can still hold too much text.
  let room = limit.bytes;
  function rowOf(values: unknown[]): string[] {
    const cells = values.map(cellText);
    room -= cells.reduce((sum, { length }) => sum + length, 0);
    if (room < 0) throw new Refusal(limit.reason);
    return cleanRow(cells);
  }
  const hidden = hiddenSheets(new TextDecoder().decode(parts[WORKBOOK]));
  return (
    sheets
      .filter((_, at) => !hidden[at])
      // A sheet that is only a chart has no data.
      .map(({ sheet, data }) => ({ name: sheet, table: (data ?? []).map(rowOf) }))
      .filter(({ table }) => table.some((row) => row.length > 0))
  );
}

/** The sheet that the reader rates best. */
export async function readWorkbook(file: Blob, limit: TableLimit): Promise<Table> {
  const tables = (await readSheets(file, limit)).map(({ table }) => table);
  const ratings = tables.length > 1 ? tables.map(limit.rate) : [0];
  return tables[ratings.indexOf(Math.max(...ratings))] ?? [];
}
