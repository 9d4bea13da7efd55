import { groupBy } from '@/engine/collections';
import { MAX_NAME_LENGTH } from '@/engine/letters';
import { shareOf } from '@/engine/statistics';
import type { Caption } from './captions';
import { bottom, near, overlapX, right, sameRow } from './geometry';
import { looksLikeWholeName, nameColumn, type NameColumn } from './name-text';
import { sameStyle, type TextLine, type PdfPage } from './page';

const MOST_LINES = 4;

function joined(lines: TextLine[]): string {
  const parts = lines.map((line) => line.name || line.text.trim());
  return parts.reduce((name, part) => name + (/^$|\S[‐-]$/.test(name) ? '' : ' ') + part, '');
}

/** The first line of a name, and those straight under it that look like more of it. */
export function nameLines({ first, lines }: Caption): TextLine[] {
  const run = first ? [first] : [];
  for (const last of run) {
    const next = lines.find(
      (line) =>
        line.name !== '' &&
        line.y > last.y + last.height / 2 &&
        line.y - bottom(last) < 0.7 * last.height &&
        overlapX(line, last) > 0 &&
        // An accent can bring in another font, so a name that is plainly unfinished needs none.
        (sameStyle(line, last) ||
          (!looksLikeWholeName(joined(run)) && near(line.height, last.height, 0.04))),
    );
    if (next && run.length < MOST_LINES) run.push(next);
  }
  return run;
}

/**
 * Makes a reader of names that may wrap. One caption cannot show whether its second line is a
 * surname or a subject, so the habits of the whole roster decide.
 */
export function nameReader(captions: Caption[]): (caption: Caption) => string | null {
  const runs = captions.map(nameLines).filter((run) => run.length > 0);
  const widest = runs.flat().reduce((most, line) => Math.max(most, line.width), 0);
  const hadRoom = (line: TextLine | undefined, next: TextLine): boolean => {
    const word = (next.text.split(/[ -]/)[0] ?? '').length + 1;
    return !!line && line.width + (next.width * word) / next.text.length < 0.9 * widest;
  };
  const most = <T>(items: T[], fits: (item: T) => boolean): boolean => shareOf(items, fits) > 0.6;
  const long = runs.filter((run) => run.length > 1);
  const oneWordALine = most(
    runs,
    (run) => run.length > 1 && !looksLikeWholeName(joined(run.slice(0, 1))),
  );
  const lastLines = new Set(long.map((run) => run.at(-1)?.name));
  const endsInField =
    most(runs, (run) => run.length > 1 && looksLikeWholeName(joined(run.slice(0, -1)))) &&
    (lastLines.size < 0.75 * long.length ||
      most(long, (run) => run.slice(-1).every((last) => hadRoom(run.at(-2), last))));

  return (caption) => {
    const run = nameLines(caption);
    const end = run.findIndex((line, at) => {
      if (at === 0 || !looksLikeWholeName(joined(run.slice(0, at)))) return false;
      if (endsInField && at === run.length - 1) return true;
      return !oneWordALine && hadRoom(run[at - 1], line);
    });
    const name = joined(end < 0 ? run : run.slice(0, end)).replace(/,$/, '');
    return name === '' || name.length > MAX_NAME_LENGTH ? null : name;
  };
}

/** Text that follows the name in several captions is a subject or a role wherever it stands. */
export function fieldsIn(captions: Caption[]): Set<string> {
  const following = captions.flatMap(({ first, lines }) =>
    first ? lines.filter((line) => line !== first) : [],
  );
  const byText = [...groupBy(following, ({ name }) => name)];
  return new Set(byText.flatMap(([text, lines]) => (lines.length >= 3 ? text : [])));
}

/** The row of column headings on a page, if one of them is over names. */
export function headingsIn({ lines, pictures }: PdfPage): TextLine[] | null {
  const marked = lines.filter((line) => nameColumn(line.text));
  const [first] = marked;
  // Down the page, they are the labels of a form.
  if (!first || marked.some((line) => overlapX(line, first) > 0 && line !== first)) return null;
  // Level with a picture, "Student" is somebody's role.
  if (pictures.some((picture) => sameRow(picture, first))) return null;
  const row = lines.filter((line) => sameRow(line, first)).sort((a, b) => a.x - b.x);
  const texts = new Set(row.map((line) => line.text));
  return row.length > 1 && texts.size === row.length ? row : null;
}

/** True of headings that are centred over their column as well as those set to the left. */
function columnOf(line: TextLine, headings: TextLine[]): NameColumn | null {
  const heading = headings.find((one) => right(one) > line.x);
  return heading ? nameColumn(heading.text) : null;
}

/** The name in a row of a table, which may have given and family names in separate columns. */
export function nameUnder(headings: TextLine[], lines: TextLine[]): string | null {
  const under = (column: NameColumn): string =>
    joined(lines.filter((line) => line.name !== '' && columnOf(line, headings) === column));
  const family = under('family').replace(/,$/, '');
  const given = under('given') || under('whole');
  return family && given ? `${family}, ${given}` : null;
}

/** Where a table says which column holds the names, nothing in its other columns is one. */
export function keepToColumns(headings: TextLine[], lines: TextLine[]): void {
  for (const line of lines) if (!columnOf(line, headings)) line.name = '';
}
