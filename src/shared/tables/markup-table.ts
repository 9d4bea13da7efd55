import { Tokenizer } from 'htmlparser2';
import { Refusal } from '../files/refusal';
import { cleanRow } from './cells';

const MAX_SPAN = 50;
const ignore = (): void => undefined;

/**
 * Reads the web page or XML spreadsheet that many school systems save under the name `.xls`.
 * htmlparser2's `Parser` takes quadratic time over tags left open, so this uses its tokenizer.
 */
export function markupTable(markup: string): string[][] {
  const rows: string[][] = [];
  let cell: { row: string[]; at: number } | null = null;
  let [tag, attribute, nextColumn] = ['', '', 0];
  const attributes = new Map<string, string>();

  /** `ss:Cell` and `cell` are one name. */
  const nameAt = (start: number, end: number): string =>
    markup.slice(start, end).toLowerCase().replace(/^\w+:/, '');
  const number = (name: string): number =>
    Math.min(parseInt(attributes.get(name) ?? '') || 0, MAX_SPAN);
  function write(text: string): void {
    if (cell) cell.row[cell.at] += text;
  }
  function onTag(name: string): void {
    const row = rows.at(-1);
    if (['tr', 'row', '/table'].includes(name)) {
      rows.push([]);
      [cell, nextColumn] = [null, 0];
    } else if (row && ['td', 'th', 'cell'].includes(name)) {
      cell = { row, at: Math.max(nextColumn, number('index') - 1) };
      while (row.length <= cell.at) row.push('');
      nextColumn = cell.at + Math.max(1, number('colspan'), number('mergeacross') + 1);
    } else if (['/td', '/th', '/cell', 'style', 'script', 'comment'].includes(name)) cell = null;
    else if (['br', 'p', 'div'].includes(name)) write(' ');
    else if (name === '/worksheet' && rows.some((cells) => cells.length > 0)) tokenizer.pause();
    attributes.clear();
  }

  const tokenizer = new Tokenizer(
    { recognizeSelfClosing: true },
    {
      onopentagname: (start, end) => (tag = nameAt(start, end)),
      onattribname: (start, end) => (attribute = nameAt(start, end)),
      onattribdata: (start, end) => attributes.set(attribute, markup.slice(start, end)),
      onopentagend: () => onTag(tag),
      onselfclosingtag: () => onTag(tag),
      onclosetag: (start, end) => onTag(`/${nameAt(start, end)}`),
      ontext: (start, end) => write(markup.slice(start, end)),
      ontextentity: (code) => write(String.fromCodePoint(code)),
      oncdata: (start, end, closing) => write(markup.slice(start, end - closing)),
      onattribentity: ignore,
      onattribend: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(markup);
  tokenizer.end();

  const table = rows.map(cleanRow);
  if (table.every((row) => row.length === 0)) throw new Refusal('not-a-table');
  return table;
}
