import { median } from '../../engine/collections';
import { tidy } from '../../engine/people';
import { isBeside, readCaptions, type Caption } from './captions';
import { around, inReadingOrder, type Box } from './geometry';
import { isWholeName } from './name-text';
import { fieldsIn, headingsIn, keepToColumns, nameReader, nameUnder } from './names';
import type { Entry, Line, Page, Picture, Sheet } from './page';
import { mendPageBreaks } from './page-breaks';
import { fitsMould, isInHeader, mouldOf, type Mould } from './portraits';
import { withoutRepeats } from './repeats';
import { sheetsOf } from './sheets';
import { plainList, unpictured } from './unpictured';

/** The column headings that apply to each sheet. They are often on a table's first page only. */
function applyHeadings(sheets: Sheet[]): (Line[] | null)[] {
  let headings: Line[] | null = null;
  return sheets.map((sheet) => {
    headings = headingsIn(sheet) ?? headings;
    if (headings) keepToColumns(headings, sheet.lines);
    return headings;
  });
}

/** Takes logos off the sheets, and marks the lines that only seem to be names. */
function clearDecoys(sheets: Sheet[], captions: Map<Box, Caption>): Mould {
  const named = [...captions].filter(([, { first }]) => first);
  const mould = mouldOf((named.length > 0 ? named : [...captions]).map(([picture]) => picture));
  const nameSize = median(named.flatMap(([, { first }]) => first?.height ?? []));
  const fields = fieldsIn([...captions.values()]);
  for (const sheet of sheets) {
    const size = nameSize || median(sheet.lines.map(({ height }) => height));
    const logos = sheet.pictures.filter((picture) => isInHeader(picture, sheet, mould, size));
    sheet.pictures = sheet.pictures.filter((picture) => !logos.includes(picture));
    const mottoes = logos.map((logo) => captions.get(logo)?.first);
    for (const line of sheet.lines) {
      if (mottoes.includes(line) || fields.has(line.name)) line.decoy = true;
    }
  }
  return mould;
}

/** The people on the pages of a photo roster, in reading order. */
export function pairPages<P extends Picture>(pages: Page<P>[]): Entry<P>[] {
  const sheets = sheetsOf(pages);
  const headings = applyHeadings(sheets);
  const draft = readCaptions(sheets);
  const mould = clearDecoys(sheets, draft.captions);
  const moved = mendPageBreaks(sheets, { ...draft, mould });
  const { side, captions, sure } = moved ? readCaptions(sheets) : draft;
  const pairs = new Map(
    [...captions].filter(
      ([picture, { first }]) => first && !first.decoy && fitsMould(picture, mould, 0.4),
    ),
  );
  const models = [...pairs.values()];
  const readName = nameReader(models);
  const pattern = {
    side,
    names: models.flatMap(({ first }) => first ?? []),
    pictureHeight: mould.height,
    whole: models.filter((one) => isWholeName(readName(one) ?? '')).length > 0.7 * pairs.size,
  };
  const listed = pairs.size === 0 ? plainList(sheets) : null;

  const entries = sheets.flatMap((sheet, at) => {
    const columns = isBeside(side) ? headings[at] : null;
    const place = (box: Box, picture: P | null, caption: Caption): Entry<P> & { box: Box } => ({
      name: caption.first ? (nameUnder(columns ?? [], caption.lines) ?? readName(caption)) : null,
      caption: caption.lines.map(({ text }) => tidy(text)),
      picture,
      box: around(box, caption.first ?? box),
    });
    const taken = new Map<Box, Caption>();
    const placed = sheet.pictures.flatMap((picture) => {
      const caption = pairs.get(picture);
      if (caption) {
        taken.set(picture, caption);
        if (sure) return place(picture, picture, caption);
        return [place(picture, picture, { lines: [] }), place(picture, null, caption)];
      }
      if (!fitsMould(picture, mould, 0.12)) return [];
      // An ID may still say whose it is, but a name that was turned down must not.
      const { lines = [] } = sure ? (captions.get(picture) ?? {}) : {};
      return place(picture, picture, { lines: lines.filter(({ name }) => name === '') });
    });
    const alone = listed
      ? sheet.lines.filter((line) => listed.has(line)).map((first) => ({ first, lines: [first] }))
      : unpictured(sheet, taken, { ...pattern, table: Boolean(columns) });
    placed.push(...alone.map((caption) => place(caption.first, null, caption)));
    return inReadingOrder(placed, ({ box }) => box);
  });
  return withoutRepeats(entries)
    .filter(({ name, picture }) => name !== null || picture)
    .map(({ name, caption, picture }) => ({ name, caption, picture }));
}
