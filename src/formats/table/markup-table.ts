import { Refusal } from '../refusal';
import { cleanRow } from './cells';

const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    rsquo: '’',
    ordm: 'º',
    ordf: 'ª',
    szlig: 'ß',
    oslash: 'ø',
    Oslash: 'Ø',
    aelig: 'æ',
  }),
);
/** The combining mark for each ending of an entity such as `&eacute;`. */
const ACCENTS = new Map(
  Object.entries({
    grave: 0x300,
    acute: 0x301,
    circ: 0x302,
    tilde: 0x303,
    uml: 0x308,
    ring: 0x30a,
    caron: 0x30c,
    cedil: 0x327,
  }),
);
const MAX_SPAN = 50;

function unescape(text: string): string {
  return text.replace(/&(#?\w{1,8});/g, (whole, name: string) => {
    const code = name.startsWith('#') ? Number(name.replace('#', '0')) : NaN;
    if (code <= 0x10ffff) return String.fromCodePoint(code);
    const accent = ACCENTS.get(name.slice(1));
    return ENTITIES.get(name) ?? (accent ? name.charAt(0) + String.fromCodePoint(accent) : whole);
  });
}

export function isMarkup(text: string): boolean {
  return /^\s*<(\?xml|!doctype|!--|(html|head|body|meta|style|table|div|svg)\b)/i.test(text);
}

/** Reads the web page or XML spreadsheet that many school systems save under the name `.xls`. */
export function markupTable(text: string): string[][] {
  const rows: string[][] = [];
  let open: { at: number; row: string[] } | null = null;
  let next = 0;
  for (const [, tag = '', attributes = '', content = ''] of text.matchAll(
    /<(?:\w{1,9}:)?(\/?[\w:]{0,20})([^<>]{0,2000})>([^<]*)/g,
  )) {
    const name = tag.toLowerCase().replace(/\w+:/, '');
    const number = (pattern: RegExp): number =>
      Math.min(Number(pattern.exec(attributes)?.[1] ?? 0), MAX_SPAN);
    const row = rows.at(-1);
    if (name === '/worksheet' && rows.some((cells) => cells.length > 0)) break;
    if (['tr', 'row', '/table'].includes(name)) {
      rows.push([]);
      [open, next] = [null, 0];
    } else if (row && ['td', 'th', 'cell'].includes(name)) {
      const at = Math.max(next, number(/Index="(\d+)/) - 1);
      while (row.length <= at) row.push('');
      next = at + Math.max(number(/colspan=["']?(\d+)/i), number(/MergeAcross="(\d+)/) + 1);
      open = { at, row };
    } else if (['/td', '/th', '/cell', 'style', 'script', 'comment'].includes(name)) {
      open = null;
    }
    if (open) open.row[open.at] += (/^(br|p|div)$/.test(name) ? ' ' : '') + unescape(content);
  }
  const table = rows.map(cleanRow);
  if (table.every((row) => row.length === 0)) throw new Refusal('not-a-table');
  return table;
}
