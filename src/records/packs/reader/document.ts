import { shareOf } from '@/engine/statistics';
import { listZip } from '@/shared/files/zip';
import { cleanCell, filledCells, wordCount } from '@/shared/tables/cells';
import type { TableLimit } from '@/shared/tables/table';
import { walkMarkup } from '@/shared/tables/walk-markup';

/** A document's markup is many times the size of its text. */
const MARKUP_FACTOR = 8;
const CHARACTERS = new Map(Object.entries({ tab: '\t', br: '\n', cr: '\n', nobreakhyphen: '-' }));
/** Tab stops, old states of tracked changes, readings over characters, and a text box's second copy. */
const UNSEEN = new Set(['tabs', 'del', 'movefrom', 'pprchange', 'rt', 'fallback']);

/** Cells whose lines are each a word are lists beside each other. Other lines are one wrapped text. */
function linesOfRow(cells: string[][]): string[] {
  const lists = cells.map((lines) =>
    filledCells(lines.flatMap((line) => line.split('\n')).map(cleanCell)),
  );
  const isItem = (line: string): boolean => line.startsWith('• ') || wordCount(line) < 3;
  const full = lists.filter((lines) => lines.length > 0);
  const isLayout =
    full.length === 1 || full.every((lines) => lines.length > 1 && shareOf(lines, isItem) > 0.5);
  if (isLayout && full.some((lines) => lines.length > 1))
    return full.flatMap((lines) => ['', ...lines]);
  return [lists.map((lines) => lines.join(' ')).join('\t')];
}

/**
 * The text of a .docx, or null for any other zip. It has tabs between cells, a bullet on each item
 * of a list and `#` on each heading. Only the text is unpacked, so pictures cost nothing.
 */
export async function documentText(file: Blob, limit: TableLimit): Promise<string | null> {
  const part = (await listZip(file)).find(({ path }) => /^word\/document\d*\.xml$/.test(path));
  if (!part) return null;
  const xml = new TextDecoder().decode(await part.read(limit.bytes * MARKUP_FACTOR, limit.reason));

  const lines: string[] = [];
  /** The cells of the outermost open row. A table inside it is only more lines of its cell. */
  let cells: string[][] = [];
  let [text, mark, isText, unseen, rowDepth] = ['', '', false, 0, 0];
  function endParagraph(): void {
    (rowDepth > 0 ? cells.at(-1) : lines)?.push(text.trim() && mark + text);
    [text, mark] = ['', ''];
  }
  walkMarkup(xml, {
    onText: (more) => void (isText && (text += more)),
    onTag(name, attributes, isEmpty) {
      if (UNSEEN.has(name.replace('/', '')) && !isEmpty) unseen += name.startsWith('/') ? -1 : 1;
      isText = name === 't' && !isEmpty && unseen === 0;
      if (unseen > 0) return;
      text += CHARACTERS.get(name) ?? '';
      const style = name === 'pstyle' ? (attributes.get('val') ?? '') : '';
      if (/^(heading|title|subtitle|t.?tulo|titre|.?berschrift)/i.test(style) && rowDepth === 0)
        mark = '# ';
      else if (
        /^list(number|bullet)/i.test(style) ||
        (name === 'numid' && attributes.get('val') !== '0')
      )
        mark ||= '• ';
      else if (name === '/p' || (name === 'p' && (isEmpty || text))) endParagraph();
      else if (name === '/tbl' && rowDepth === 0) lines.push('');
      else if (name === 'tr' && rowDepth++ === 0) cells = [];
      else if (name === 'tc' && rowDepth === 1) cells.push([]);
      else if (name === '/tr' && --rowDepth === 0) lines.push(linesOfRow(cells).join('\n'));
    },
  });
  return lines.join('\n');
}
