import { PDFDocument, StandardFonts, type PDFPage } from 'pdf-lib';

const PAGE = { width: 612, height: 792, margin: 48, head: 110 };
const NAME_SIZE = 10;
const LAYOUTS = {
  below: { columns: 4, width: 84, height: 105, rowHeight: 150 },
  beside: { columns: 1, width: 48, height: 60, rowHeight: 70 },
};
/** A PNG of one purple pixel. */
const LOGO =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGOoUDgBAAJ0AWEB8k7PAAAAAElFTkSuQmCC';

/** A photo roster with a title, a logo and page numbers. Names must fit Windows-1252. */
export async function makeRosterPdf(
  people: { name: string; jpeg: Uint8Array | null }[],
  layout: 'below' | 'beside',
): Promise<Uint8Array> {
  const { columns, width, height, rowHeight } = LAYOUTS[layout];
  const columnWidth = (PAGE.width - 2 * PAGE.margin) / columns;
  const perPage = columns * Math.floor((PAGE.height - PAGE.head - PAGE.margin) / rowHeight);
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const logo = await pdf.embedPng(LOGO);

  function addPage(): PDFPage {
    const page = pdf.addPage([PAGE.width, PAGE.height]);
    page.drawImage(logo, { x: PAGE.margin, y: PAGE.height - 80, width: 40, height: 40 });
    page.drawText('Marine Biology', { x: PAGE.margin + 52, y: PAGE.height - 68, size: 20, font });
    page.drawText(`Page ${pdf.getPageCount()}`, { x: PAGE.margin, y: 28, size: NAME_SIZE, font });
    return page;
  }

  let page = addPage();
  for (const [at, { name, jpeg }] of people.entries()) {
    if (at > 0 && at % perPage === 0) page = addPage();
    const x = PAGE.margin + (at % columns) * columnWidth;
    const y = PAGE.height - PAGE.head - Math.floor((at % perPage) / columns) * rowHeight - height;
    // Copied, because pdf-lib reads from the start of the buffer that a Node Buffer may share.
    if (jpeg) page.drawImage(await pdf.embedJpg(new Uint8Array(jpeg)), { x, y, width, height });
    page.drawText(name, {
      ...(layout === 'below' ? { x, y: y - 14 } : { x: x + width + 12, y: y + height / 2 }),
      font,
      size: NAME_SIZE,
      lineHeight: 12,
      maxWidth: columnWidth - 14,
    });
  }
  return pdf.save();
}
