import { isBeside, type Caption, type Side } from './captions';
import { bottom, near, overlapX, sameRow, type Rect } from './geometry';
import type { TextLine, PdfPage } from './page';
import { isPhotoSized, type PhotoSize } from './portraits';

interface RosterLayout {
  side: Side;
  captions: Map<Rect, Caption>;
  photoSize: PhotoSize;
}

/** The tallest that a wrapped name gets, in font sizes. */
const NAME_HEIGHT = 3.5;

function moveNamesBack(
  withPictures: PdfPage,
  withNames: PdfPage,
  { side, captions, photoSize }: RosterLayout,
): boolean {
  // Grows in the direction that leads from a picture to its name.
  const along = (box: Rect): number => (side === 'below' ? box.y : -bottom(box));
  const last = [...withPictures.pictures].sort((a, b) => along(a) - along(b)).at(-1);
  const row = withPictures.pictures.filter((picture) => last && sameRow(picture, last));
  const lacksName = (one: Rect): boolean =>
    !captions.get(one)?.first && isPhotoSized(one, photoSize, 0.03);
  if (!last || !row.every(lacksName)) return false;

  const examples = [...captions.values()].flatMap(({ first }) => first ?? []);
  const isName = ({ name, font, height }: TextLine): boolean =>
    name !== '' &&
    examples.some((example) => example.font === font && near(example.height, height, 0.04));
  const limit = Math.min(...withNames.pictures.map(along));
  const loose = withNames.lines.filter((line) => along(line) < limit);
  const start = Math.min(...loose.filter(isName).map(along));
  const cutOff = loose.filter(
    (line) => along(line) > start - 1 && along(line) < start + NAME_HEIGHT * line.height,
  );
  const named = (one: Rect): boolean =>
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
export function rejoinAcrossPages(sheets: PdfPage[], layout: RosterLayout): boolean {
  if (isBeside(layout.side)) return false;
  const rejoined = sheets.filter((sheet, at) => {
    const neighbour = sheets[at + (layout.side === 'below' ? 1 : -1)];
    return neighbour && moveNamesBack(sheet, neighbour, layout);
  });
  return rejoined.length > 0;
}
