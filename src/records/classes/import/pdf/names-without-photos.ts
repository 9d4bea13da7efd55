import { groupBy } from '@/engine/collections';
import { median } from '@/engine/statistics';
import { isBeside, type Caption, type Side } from './captions';
import { bottom, centre, near, overlapX, right, sameRow, type Rect } from './geometry';
import { looksLikeWholeName } from './name-text';
import { nameLines } from './names';
import { sameStyle, type TextLine, type PdfPage } from './page';

/** What the people with pictures show about how the roster sets a name. */
interface NameStyle {
  side: Side;
  names: TextLine[];
  pictureHeight: number;
  /** Whether a name has to be more than one word. */
  whole: boolean;
  /** Whether a row is one person, whose name may fill several cells. */
  table: boolean;
}

const aligned = (a: Rect, b: Rect): boolean =>
  [(box: Rect) => box.x, centre, right].some((edge) => Math.abs(edge(a) - edge(b)) < 1.5);

function captionFrom(
  first: TextLine,
  free: TextLine[],
  cells: (line: TextLine) => boolean,
): Required<Caption> {
  const lines = [first];
  for (const last of lines) {
    const under = (line: TextLine): boolean =>
      line.y > last.y && line.y - bottom(last) < 0.7 * last.height && overlapX(line, first) > 0;
    // After an ID or an address, a line set like a name is the next person.
    const next = free.find(under);
    if (next && !(last.name === '' && next.name !== '' && sameStyle(next, first))) lines.push(next);
  }
  return {
    first,
    lines: [
      ...lines,
      ...free.filter((line) => line !== first && sameRow(line, first) && cells(line)),
    ],
  };
}

/** The captions with no picture: set like the other names, in line with them, and among them. */
export function namesWithoutPhotos(
  sheet: PdfPage,
  taken: Map<Rect, Caption>,
  pattern: NameStyle,
): Required<Caption>[] {
  const { side, names, pictureHeight, whole, table } = pattern;
  const used = new Set([...taken.values()].flatMap(({ lines }) => lines));
  const here = [...taken.values()].flatMap(({ first }) => first ?? []);
  const size = median(names.map((name) => name.height));
  const fonts = new Set(names.map((name) => name.font));
  const inColumn = (line: TextLine): boolean => names.some((name) => aligned(name, line));
  const fits = (line: TextLine): boolean =>
    line.name !== '' &&
    !line.cannotStartName &&
    near(line.height, size, 0.04) &&
    (fonts.has(line.font) || /[^\p{sc=Latin}\P{L}]/u.test(line.name)) &&
    // Initials in place of a picture.
    !/^\p{Lu}\.? ?\p{Lu}\.?$/u.test(line.name) &&
    (inColumn(line) || (!isBeside(side) && here.some((name) => sameRow(name, line))));

  const boxes = [...taken.keys(), ...used];
  const top = Math.min(...boxes.map((box) => box.y));
  let end = Math.max(...boxes.map(bottom));
  const among = (line: TextLine): boolean => {
    if (boxes.length === 0) return true;
    if (bottom(line) > top) return line.y < end + 1.5 * pictureHeight + 2 * size;
    // Over the first row, only a line with room for its picture is not a title.
    if (side === 'below') return line.y > pictureHeight + 2 * size;
    return (
      top - line.y < 1.5 * pictureHeight + 2 * size &&
      (isBeside(side) || top - line.y > pictureHeight)
    );
  };

  const inSameEntry = (cell: TextLine): boolean => isBeside(side) && (table || !inColumn(cell));
  const found: Required<Caption>[] = [];
  let free = sheet.lines.filter((line) => !used.has(line)).sort((a, b) => a.y - b.y || a.x - b.x);
  for (const line of free.filter(fits)) {
    if (!free.includes(line) || !among(line)) continue;
    const caption = captionFrom(line, free, inSameEntry);
    const text = nameLines(caption).map(({ name }) => name);
    if (whole && !looksLikeWholeName(text.join(' '))) continue;
    found.push(caption);
    free = free.filter((other) => !caption.lines.includes(other));
    end = Math.max(end, ...caption.lines.map(bottom));
  }
  return found;
}

/** With no pictures to go by: the whole names in the commonest style, if there are enough. */
export function plainList(sheets: PdfPage[]): Set<TextLine> {
  const names = sheets
    .flatMap(({ lines }) => lines)
    .filter((line) => !line.cannotStartName && looksLikeWholeName(line.name));
  const styles = groupBy(names, ({ font, height }) => `${font} ${Math.round(height)}`);
  const [lines = []] = [...styles.values()].sort((a, b) => b.length - a.length);
  const all = sheets.reduce((sum, sheet) => sum + sheet.lines.length, 0);
  // Repeats mean a column of subjects among them, and a small share means prose.
  const distinct = new Set(lines.map(({ name }) => name)).size;
  return new Set(distinct >= Math.max(3, 0.85 * lines.length, all / 8) ? lines : []);
}
