import { looksLikeWholeName, nameInCaption } from './name-text';
import { joinRuns, type TextLine, type Page, type Picture, type PdfPage } from './page';
import { portraitsOn } from './portraits';

/** No caption is longer and no roster's page fuller, and the search for captions is quadratic. */
const LONGEST_LINE = 300;
const MOST_LINES = 1500;

/** Each page as lines and portraits. */
export function sheetsOf<P extends Picture>(pages: Page<P>[]): PdfPage<P>[] {
  const sheets = pages.map((page) => {
    const runs = joinRuns(page.texts).filter(({ text }) => text.length <= LONGEST_LINE);
    const lines = runs.length > MOST_LINES ? [] : runs;
    return {
      height: page.height,
      pictures: portraitsOn(page),
      lines: lines.map((line) => ({ ...line, name: nameInCaption(line.text) })),
    };
  });
  // Running heads and feet: the same words at the same place in the margin of another page.
  const seen = new Map<string, TextLine>();
  for (const { lines, height } of sheets) {
    for (const line of lines.filter(({ y }) => y < 0.1 * height || y > 0.9 * height)) {
      const key = `${Math.round(line.x)} ${Math.round(line.y)} ${line.text}`;
      const twin = seen.get(key);
      if (twin && looksLikeWholeName(line.text)) twin.name = line.name = '';
      seen.set(key, line);
    }
  }
  return sheets;
}
