import { isBeside, type Caption, type Side } from './captions';
import { bottom, near, overlapX, sameRow, type Box } from './geometry';
import type { Line, Sheet } from './page';
import { fitsMould, type Mould } from './portraits';

interface Habits {
  side: Side;
  captions: Map<Box, Caption>;
  mould: Mould;
}

/** The tallest that a wrapped name gets, in font sizes. */
const NAME_HEIGHT = 3.5;

function mend(withPictures: Sheet, withNames: Sheet, { side, captions, mould }: Habits): boolean {
  // Grows in the direction that leads from a picture to its name.
  const along = (box: Box): number => (side === 'below' ? box.y : -bottom(box));
  const last = withPictures.pictures.toSorted((a, b) => along(a) - along(b)).at(-1);
  const row = withPictures.pictures.filter((picture) => last && sameRow(picture, last));
  const stranded = (one: Box): boolean => !captions.get(one)?.first && fitsMould(one, mould, 0.03);
  if (!last || !row.every(stranded)) return false;

  const models = [...captions.values()].flatMap(({ first }) => first ?? []);
  const isName = ({ name, font, height }: Line): boolean =>
    name !== '' && models.some((model) => model.font === font && near(model.height, height, 0.04));
  const wall = Math.min(...withNames.pictures.map(along));
  const loose = withNames.lines.filter((line) => along(line) < wall);
  const start = Math.min(...loose.filter(isName).map(along));
  const cutOff = loose.filter(
    (line) => along(line) > start - 1 && along(line) < start + NAME_HEIGHT * line.height,
  );
  const named = (one: Box): boolean =>
    cutOff.some((line) => isName(line) && overlapX(line, one) > 0);
  if (!row.every(named)) return false;

  const shift = (along(last) + last.height - start) * (side === 'below' ? 1 : -1);
  withNames.lines = withNames.lines.filter((line) => !cutOff.includes(line));
  withPictures.lines.push(...cutOff.map((line) => ({ ...line, y: line.y + shift })));
  return true;
}

/**
 * A browser may end a page between a row of pictures and their names. Moves such names back to
 * their pictures, and says whether there were any.
 */
export function mendPageBreaks(sheets: Sheet[], habits: Habits): boolean {
  if (isBeside(habits.side)) return false;
  const mended = sheets.filter((sheet, at) => {
    const neighbour = sheets[at + (habits.side === 'below' ? 1 : -1)];
    return neighbour && mend(sheet, neighbour, habits);
  });
  return mended.length > 0;
}
