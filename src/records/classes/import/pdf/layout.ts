import { tidy } from '@/engine/letters';
import { median } from '@/engine/statistics';
import { isBeside, readCaptions, type Caption } from './captions';
import { around, inReadingOrder, type Rect } from './geometry';
import { looksLikeWholeName } from './name-text';
import { fieldsIn, headingsIn, keepToColumns, nameReader, nameUnder } from './names';
import { plainList, namesWithoutPhotos } from './names-without-photos';
import type { RosterEntry, TextLine, Page, Picture, PdfPage } from './page';
import { rejoinAcrossPages } from './page-breaks';
import { isPhotoSized, isInHeader, usualPhotoSize, type PhotoSize } from './portraits';
import { withoutRepeats } from './repeats';
import { sheetsOf } from './sheets';

type Placed<P> = RosterEntry<P> & { box: Rect };

/** The column headings that apply to each sheet. They are often on a table's first page only. */
function applyHeadings(sheets: PdfPage[]): (TextLine[] | null)[] {
  let headings: TextLine[] | null = null;
  return sheets.map((sheet) => {
    headings = headingsIn(sheet) ?? headings;
    if (headings) keepToColumns(headings, sheet.lines);
    return headings;
  });
}

/** Takes logos off the sheets, and marks the lines that only seem to be names. */
function dropLogosAndLabels(sheets: PdfPage[], captions: Map<Rect, Caption>): PhotoSize {
  const named = [...captions].filter(([, { first }]) => first);
  const photoSize = usualPhotoSize(
    (named.length > 0 ? named : [...captions]).map(([picture]) => picture),
  );
  const nameSize = median(named.flatMap(([, { first }]) => first?.height ?? []));
  const fields = fieldsIn([...captions.values()]);
  for (const sheet of sheets) {
    const size = nameSize || median(sheet.lines.map(({ height }) => height));
    const logos = sheet.pictures.filter((picture) => isInHeader(picture, sheet, photoSize, size));
    sheet.pictures = sheet.pictures.filter((picture) => !logos.includes(picture));
    const logoCaptions = logos.map((logo) => captions.get(logo)?.first);
    for (const line of sheet.lines) {
      if (logoCaptions.includes(line) || fields.has(line.name)) line.cannotStartName = true;
    }
  }
  return photoSize;
}

/** The people on the pages of a photo roster, in reading order. */
export function pairPages<P extends Picture>(pages: Page<P>[]): RosterEntry<P>[] {
  const sheets = sheetsOf(pages);
  const headings = applyHeadings(sheets);
  const draft = readCaptions(sheets);
  const photoSize = dropLogosAndLabels(sheets, draft.captions);
  const moved = rejoinAcrossPages(sheets, { ...draft, photoSize });
  const { side, captions, sure } = moved ? readCaptions(sheets) : draft;
  const pairs = new Map(
    [...captions].filter(
      ([picture, { first }]) =>
        first && !first.cannotStartName && isPhotoSized(picture, photoSize, 0.4),
    ),
  );
  const examples = [...pairs.values()];
  const readName = nameReader(examples);
  const pattern = {
    side,
    names: examples.flatMap(({ first }) => first ?? []),
    pictureHeight: photoSize.height,
    whole:
      examples.filter((one) => looksLikeWholeName(readName(one) ?? '')).length > 0.7 * pairs.size,
  };
  const listed = pairs.size === 0 ? plainList(sheets) : null;

  const entries = sheets.flatMap((sheet, at) => {
    const columns = isBeside(side) ? headings[at] : null;
    const place = (box: Rect, picture: P | null, caption: Caption): Placed<P> => ({
      name: caption.first ? (nameUnder(columns ?? [], caption.lines) ?? readName(caption)) : null,
      caption: caption.lines.map(({ text }) => tidy(text)),
      picture,
      box: around(box, caption.first ?? box),
    });
    const taken = new Map<Rect, Caption>();
    const placed = sheet.pictures.flatMap((picture) => {
      const caption = pairs.get(picture);
      if (caption) {
        taken.set(picture, caption);
        if (sure) return place(picture, picture, caption);
        return [place(picture, picture, { lines: [] }), place(picture, null, caption)];
      }
      if (!isPhotoSized(picture, photoSize, 0.12)) return [];
      // An ID may still say whose it is, but a name that was turned down must not.
      const { lines = [] } = sure ? (captions.get(picture) ?? {}) : {};
      return place(picture, picture, { lines: lines.filter(({ name }) => name === '') });
    });
    const alone = listed
      ? sheet.lines.filter((line) => listed.has(line)).map((first) => ({ first, lines: [first] }))
      : namesWithoutPhotos(sheet, taken, { ...pattern, table: Boolean(columns) });
    placed.push(...alone.map((caption) => place(caption.first, null, caption)));
    return inReadingOrder(placed, ({ box }) => box);
  });
  return withoutRepeats(entries)
    .filter(({ name, picture }) => name !== null || picture)
    .map(({ name, caption, picture }) => ({ name, caption, picture }));
}
