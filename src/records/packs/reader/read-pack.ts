import { Refusal } from '@/shared/files/refusal';
import { cleanRow, filledCells, unescapeFormulas } from '@/shared/tables/cells';
import { rawRows } from '@/shared/tables/split-rows';
import { MAX_PACK_ENTRIES } from '../pack-record';
import { joined } from '../table/join-tables';
import { placesOf, type Column, type PackTable, type Role } from '../table/pack-table';
import { reviewOf } from '../table/review';
import { readCells, type ReadingChoices } from './cells';
import { readColumns } from './columns';
import { underHeader } from './header';
import { withHintsJoined, withoutHeadings } from './headings';
import { withNotesApart } from './notes';
import { plainText, type ListText } from './open-file';
import { withChoicesPicked } from './quiz';
import type { LeaveOut, PackRow } from './row';
import { listsInText } from './titled-lists';
import { cutFurther } from './typed-lines';
import { nameIn } from './vocabulary';

/** A row with more cells than this is a list of words, not a table. */
const MAX_COLUMNS = 100;
/** How an exported pack starts. */
const AS_WRITTEN = /^"?\p{L}+ \(sic\)"?([,;\t])/u;

/** Puts a row's cells under the columns that they belong to. */
function aligned(row: PackRow, roles: Role[], separator: string | null): string[] {
  const { cells, written, text } = row;
  const [wordAt, at] = [roles.indexOf('word'), roles.indexOf('hint')];
  if (!written && (separator || cells.length < 2 || roles.length < 2)) {
    const [word = '', hint = ''] = at < 0 && cells[1] ? [text] : cells;
    return roles.map((_, place) => (place === wordAt ? word : place === at ? hint : ''));
  }
  // Cells past the header's last come from a hint whose commas were not in quotes.
  const end = at + cells.length - roles.length + 1;
  if (!written || end <= at + 1 || at < 0 || (separator !== ',' && separator !== ';')) return cells;
  const hint = written.slice(at, end).join(separator);
  return cleanRow([...written.slice(0, at), hint, ...written.slice(end)]);
}

/** Other questions are headed `hint: Polish`. */
function exportedColumn(heading: string): Column {
  const [, start = '', name] = /^(\p{L}+): (.+)/u.exec(heading) ?? [];
  if (nameIn(start)?.role === 'hint') return { role: 'otherHint', name };
  return { role: nameIn(heading)?.role ?? 'skip' };
}

async function exportedTable(text: string, separator: string): Promise<PackTable> {
  const rows = (await rawRows(text, separator)).map((cells, at) => ({
    line: at + 1,
    cells: cleanRow(cells).map(unescapeFormulas),
    ...(at === 0 && { leftOut: 'header' as const }),
  }));
  const columns = rows[0]?.cells.map(exportedColumn) ?? [];
  return { columns, rows: rows.filter(({ cells }) => cells.length > 0) };
}

async function guessedTable(
  text: string,
  declared: string | null,
  choices: ReadingChoices,
): Promise<PackTable> {
  const aside: PackRow[] = [];
  const leaveOut: LeaveOut = (row, leftOut) =>
    aside.push({ cells: cleanRow([row.text]), written: null, ...row, leftOut }) > 0;
  const lines = text.split('\n').map((one, at) => ({ line: at + 1, text: one }));
  const { rows: found, separator, skipped } = await readCells(lines, declared, choices, leaveOut);
  if (found.length > MAX_PACK_ENTRIES * 3) throw new Refusal('too-many-words');
  const [names, body] = underHeader(found, separator, choices.hasHeader, leaveOut);
  const listed = withoutHeadings(withHintsJoined(body, leaveOut), names !== null, leaveOut);
  const kept = (separator ? listed : await cutFurther(listed)).flatMap((row) =>
    row.cells.length > MAX_COLUMNS
      ? filledCells(row.cells).map((cell) => ({ ...row, cells: [cell], written: null }))
      : row,
  );
  if (kept.length > MAX_PACK_ENTRIES * 2) throw new Refusal('too-many-words');

  const inColumns = kept.filter(({ written }) => written || !separator);
  const { roles, doubt, options } = readColumns(inColumns, names, skipped);
  if (!roles.includes('word')) roles[0] = 'word';
  const hasTypedHints = separator && kept.some(({ written, cells }) => !written && cells[1]);
  if (hasTypedHints && !roles.includes('hint')) roles.push('hint');
  const all = [...aside, ...kept].sort((a, b) => a.line - b.line);
  const rows = all.map((row) => ({
    line: row.line,
    leftOut: row.leftOut,
    cells: aligned(row, roles, separator).slice(0, MAX_COLUMNS).map(unescapeFormulas),
  }));
  const length = rows.reduce((most, { cells }) => Math.max(most, cells.length), roles.length);
  const columns = Array.from({ length }, (_, at) => ({
    role: roles[at] ?? 'skip',
    ...(roles[at] === 'otherHint' && { name: names?.[at] }),
  }));
  // A dash says that a hint follows, which leaves nothing to ask. A comma may only part two words.
  const isDashed = !separator && listed.some(({ cells }) => cells.length > 1);
  const table = { columns, rows, doubt: isDashed ? undefined : doubt };
  const picked = options ? withChoicesPicked(table, options) : table;
  const read = placesOf(picked.columns, 'word').reduceRight(withNotesApart, picked);
  // Words that come with their grammar come with their meanings.
  return doubt === 'pairs' && read.columns.length > length ? { ...read, doubt: undefined } : read;
}

function readList({ text, separator }: ListText, choices: ReadingChoices): Promise<PackTable> {
  const mark = choices.hasHeader !== false && !choices.separator && AS_WRITTEN.exec(text)?.[1];
  return mark ? exportedTable(text, mark) : guessedTable(text, separator, choices);
}

/** The title stands among the answers, as an unused column may be removed. */
function underTitle(table: PackTable, title: string, line: number): PackTable {
  const [answer = 0] = placesOf(table.columns, 'word');
  const cells = table.columns.map((_, at) => (at === answer ? title : ''));
  const rows = table.rows.map((row) => ({ ...row, line: line + (row.line ?? 0) }));
  return { ...table, rows: [{ line, cells, leftOut: 'title' }, ...rows] };
}

/** Finds the cells of a teacher's list, then judges each column by its name or by what is in it. */
export async function readPack(written: string, choices: ReadingChoices = {}): Promise<PackTable> {
  const whole = await plainText(written);
  const tables: PackTable[] = [];
  for (const { title, text, line } of listsInText(whole.text))
    tables.push(underTitle(await readList(await plainText(text), choices), title, line));
  const [first = await readList(whole, choices), ...others] = tables;
  const table = joined(first, ...others);
  if (reviewOf(table).found.length > MAX_PACK_ENTRIES) throw new Refusal('too-many-words');
  return table;
}
