import { median } from '@/engine/statistics';
import {
  bottom,
  centre,
  inReadingOrder,
  middle,
  near,
  overlapX,
  overlapY,
  right,
  sameRow,
  type Rect,
} from './geometry';
import { looksLikeWholeName } from './name-text';
import type { TextLine, PdfPage } from './page';

export interface Caption {
  lines: TextLine[];
  /** Where the name starts. */
  first?: TextLine;
}

const SIDES = ['below', 'above', 'right', 'left'] as const;
export type Side = (typeof SIDES)[number];

export const isBeside = (side: Side): boolean => side === 'right' || side === 'left';

function gapTo(picture: Rect, other: Rect, side: Side): number {
  if (side === 'below') return other.y - bottom(picture);
  if (side === 'above') return picture.y - bottom(other);
  return side === 'right' ? other.x - right(picture) : picture.x - right(other);
}

/** The lines stacked under or over a picture, up to the next picture or a wide gap. */
function linesStacked(picture: Rect, { lines, pictures }: PdfPage, side: Side): TextLine[] {
  const gap = (box: Rect): number => gapTo(picture, box, side);
  const ahead = (box: Rect): boolean =>
    overlapX(picture, box) > 0 && gap(box) > -picture.height / 4;
  const limit = Math.min(...pictures.filter(ahead).map(gap));
  const row = pictures.filter((other) => other !== picture && sameRow(picture, other));
  // A line across two pictures is a heading, or two names run together.
  const shared = (line: TextLine): boolean =>
    row.some((other) => overlapX(other, line) > overlapX(picture, line) / 2);
  const own = (line: TextLine): boolean =>
    overlapX(picture, line) > Math.min(picture.width, line.width) / 2 && !shared(line);
  const stack: TextLine[] = [];
  const candidates = lines.filter((line) => ahead(line) && gap(line) < limit && own(line));
  for (const line of candidates.sort((a, b) => gap(a) - gap(b))) {
    const last = stack.at(-1);
    const reach = last
      ? gap(last) + 2.1 * last.height
      : Math.max(3 * line.height, picture.height / 2);
    if (gap(line) > reach) break;
    stack.push(line);
  }
  return stack;
}

/** The lines level with a picture, up to the next column of pictures. */
function linesBeside(picture: Rect, { lines, pictures }: PdfPage, side: Side): TextLine[] {
  const gap = (box: Rect): number => gapTo(picture, box, side);
  // A picture that lines up with no other is a logo, and cuts no row short.
  const isColumn = (box: Rect): boolean =>
    pictures.some((other) => other !== box && (overlapX(other, box) > 0 || sameRow(other, box)));
  const ahead = pictures.filter((box) => gap(box) > 0).sort((a, b) => gap(a) - gap(b));
  const next = ahead.find(isColumn);
  const limit = next ? gap(next) : Infinity;
  const column = pictures.filter((other) => other !== picture && overlapX(picture, other) > 0);
  const candidates = lines.filter(
    (line) =>
      gap(line) > -2 &&
      gap(line) < limit &&
      overlapY(picture, line) > -3 * line.height &&
      column.every((other) => overlapY(other, line) < overlapY(picture, line)),
  );
  const found = new Set(candidates.filter((line) => sameRow(picture, line)));
  // Text that is taller than its picture sticks out at either end.
  for (const line of found) {
    const touches = (other: TextLine): boolean =>
      overlapX(line, other) > 0 && overlapY(line, other) > -0.45 * line.height;
    for (const other of candidates.filter(touches)) found.add(other);
  }
  return [...found];
}

function captionOf(picture: Rect, sheet: PdfPage, side: Side): Caption {
  const lines = (isBeside(side) ? linesBeside : linesStacked)(picture, sheet, side);
  const names = lines.filter((line) => line.name !== '');
  const [nearest] = [...names].sort((a, b) => gapTo(picture, a, side) - gapTo(picture, b, side));
  const cell = names.filter((line) => nearest && overlapX(line, nearest) > 0);
  const largest = Math.max(...cell.map((line) => line.height));
  const [first] = cell.filter((line) => near(line.height, largest, 0.1)).sort((a, b) => a.y - b.y);
  // Cell by cell, so that the lines of a wrapped name stay together.
  const turned = (line: TextLine): Rect => ({
    x: middle(line),
    y: line.x,
    width: 0,
    height: line.width,
  });
  return { lines: inReadingOrder(lines, isBeside(side) ? turned : (line) => line), first };
}

interface Reading {
  side: Side;
  captions: Map<Rect, Caption>;
  score: number;
}

function readSide(sheets: PdfPage[], side: Side): Reading {
  const captions = new Map(
    sheets.flatMap((sheet) => sheet.pictures.map((p) => [p, captionOf(p, sheet, side)] as const)),
  );
  const size = median([...captions.values()].flatMap(({ first }) => first?.height ?? []));
  // By text, because names differ from each other where subjects and roles repeat.
  const weights = new Map<string, number>();
  const claims = new Map<TextLine, Caption>();
  for (const [picture, caption] of captions) {
    const { first, lines } = caption;
    if (!first) continue;
    const rival = claims.get(first);
    claims.set(first, caption);
    // A long name may have been shrunk to fit, but larger text is a title.
    if (rival || first.height > 1.15 * size) {
      caption.first = undefined;
      if (rival) rival.first = undefined;
      continue;
    }
    const gap = Math.max(0, Math.min(...lines.map((line) => gapTo(picture, line, side))));
    const offCentre = isBeside(side)
      ? 0
      : Math.min(...[centre, (box: Rect) => box.x].map((at) => Math.abs(at(first) - at(picture))));
    const text = lines
      .map((line) => line.name)
      .filter(Boolean)
      .join(' ');
    weights.set(
      text,
      (looksLikeWholeName(text) ? 1 : 0.6) / (1 + (gap + offCentre) / picture.height),
    );
  }
  return { side, captions, score: [...weights.values()].reduce((sum, one) => sum + one, 0) };
}

/**
 * A roster puts every name on the same side of its picture. Choosing the side once keeps a tight
 * grid from giving a picture the name in the next row. `sure` is false when two sides do as well.
 */
export function readCaptions(sheets: PdfPage[]): Reading & { sure: boolean } {
  const readings = SIDES.map((side) => readSide(sheets, side));
  const best = readings.reduce((a, b) => (b.score > a.score ? b : a));
  const sure = readings.every((other) => other === best || other.score < 0.98 * best.score);
  return { ...best, sure };
}
