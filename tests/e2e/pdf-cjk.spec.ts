import { readdirSync } from 'node:fs';
import { PDFDocument, PDFString } from 'pdf-lib';
import { bring, file, makeJpeg, people } from './support/classes';
import { expect, test } from './support/test';

/** Fonts that a PDF names but does not hold, so that only a CMap says what its codes mean. */
const FONTS = {
  Chinese: { BaseFont: 'STSong-Light', Encoding: 'UniGB-UCS2-H', ordering: 'GB1' },
  Japanese: { BaseFont: 'HeiseiMin-W3', Encoding: 'UniJIS-UCS2-H', ordering: 'Japan1' },
};
const ROSTER = [
  ['王小明', 'Chinese'],
  ['李华', 'Chinese'],
  ['山田太郎', 'Japanese'],
  ['佐藤さくら', 'Japanese'],
] as const;

async function makeRoster(jpegs: Uint8Array[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([612, 792]);
  const lines: string[] = [];
  for (const [at, [name, language]] of ROSTER.entries()) {
    const { BaseFont, Encoding, ordering } = FONTS[language];
    const glyphs = {
      Type: 'Font',
      Subtype: 'CIDFontType0',
      BaseFont,
      CIDSystemInfo: {
        Registry: PDFString.of('Adobe'),
        Ordering: PDFString.of(ordering),
        Supplement: 2,
      },
      FontDescriptor: { Type: 'FontDescriptor', FontName: BaseFont, Flags: 6 },
    };
    const font = { Type: 'Font', Subtype: 'Type0', BaseFont, Encoding, DescendantFonts: [glyphs] };
    const key = page.node.newFontDictionary('F', pdf.context.register(pdf.context.obj(font)));
    const x = 48 + at * 130;
    const photo = await pdf.embedJpg(new Uint8Array(jpegs[at] ?? []));
    page.drawImage(photo, { x, y: 560, width: 84, height: 105 });
    const codes = Buffer.from(name, 'utf16le').swap16().toString('hex');
    lines.push(`BT ${key.toString()} 10 Tf ${x} 546 Td <${codes}> Tj ET`);
  }
  page.node.addContentStream(pdf.context.register(pdf.context.stream(lines.join('\n'))));
  return pdf.save();
}

for (const site of ['plain', 'configured']) {
  test.describe(`the ${site} site`, () => {
    test.use({ site });

    test('reads Chinese and Japanese names from a PDF', async ({ page }) => {
      await page.goto('classmates/new');
      const jpegs = await Promise.all(ROSTER.map((_, at) => makeJpeg(page, 180 + at, 240)));
      await bring(page, file('roster.pdf', await makeRoster(jpegs)));
      await expect(people(page)).toHaveText(ROSTER.map(([name]) => name));
      await expect(people(page).locator('img')).toHaveCount(ROSTER.length);
    });
  });
}

test('no script has a name that a stock nginx does not know', () => {
  const names = readdirSync(`${process.env.PLAIN_FOLDER}/assets`);
  expect(names.filter((name) => name.endsWith('.mjs'))).toEqual([]);
});

test('a browser too old for the PDF reader says so', async ({ page }) => {
  await page.addInitScript(() => delete String.prototype.isWellFormed);
  await page.goto('classmates/new');
  await bring(page, file('roster.pdf', '%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('too old to read a PDF');
});
