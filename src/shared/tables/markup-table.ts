import { Refusal } from '@/shared/files/refusal';
import { cleanRow } from './cells';
import { walkMarkup } from './walk-markup';

const MAX_SPAN = 50;
const BREAKS = ['br', 'p', 'div', 'li'];

/** The text of a scrap of HTML, such as a flashcard's field. */
export function markupText(markup: string): string {
  let text = '';
  walkMarkup(markup, {
    onText: (more) => (text += more),
    onTag: (name) => (text += BREAKS.includes(name.replace('/', '')) ? ' ' : ''),
  });
  return text;
}

/** How Excel marks a hidden row in XML, and in a web page. */
function hides(attributes: Map<string, string>): boolean {
  return attributes.get('hidden') === '1' || /display:\s*none/i.test(attributes.get('style') ?? '');
}

/** Reads the web page or XML spreadsheet that many school systems save under the name `.xls`. */
export function markupTable(markup: string): string[][] {
  const rows: string[][] = [];
  let cell: { row: string[]; at: number } | null = null;
  let [nextColumn, isHidden, isDone] = [0, false, false];

  function onText(text: string): void {
    if (cell) cell.row[cell.at] += text;
  }
  function onTag(name: string, attributes: Map<string, string>): void {
    if (isDone) return;
    const number = (attribute: string): number =>
      Math.min(parseInt(attributes.get(attribute) ?? '') || 0, MAX_SPAN);
    const row = rows.at(-1);
    if (['tr', 'row', '/table'].includes(name)) {
      rows.push([]);
      [cell, nextColumn, isHidden] = [null, 0, hides(attributes)];
    } else if (row && !isHidden && ['td', 'th', 'cell'].includes(name)) {
      cell = { row, at: Math.max(nextColumn, number('index') - 1) };
      while (row.length <= cell.at) row.push('');
      nextColumn = cell.at + Math.max(1, number('colspan'), number('mergeacross') + 1);
    } else if (['/td', '/th', '/cell', 'style', 'script', 'comment'].includes(name)) cell = null;
    else if (BREAKS.includes(name)) onText(' ');
    else if (name === '/worksheet' && rows.some((cells) => cells.length > 0))
      [cell, isDone] = [null, true];
  }
  walkMarkup(markup, { onTag, onText });

  const table = rows.map(cleanRow);
  if (table.every((row) => row.length === 0)) throw new Refusal('not-a-table');
  return table;
}
