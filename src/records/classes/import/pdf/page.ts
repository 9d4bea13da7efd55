import { around, near, overlapX, sameRow, type Rect } from './geometry';

/** Its height is its font size. */
export interface Text extends Rect {
  text: string;
  font: string;
}

export interface Picture extends Rect {
  /** The same for pictures that look the same. */
  look: string;
  blank: boolean;
}

export interface Page<P extends Picture = Picture> {
  width: number;
  height: number;
  texts: Text[];
  pictures: P[];
}

/** A line of text, with the name that it could be, or ''. */
export interface TextLine extends Text {
  name: string;
  /** Set on a line that cannot start a name, though it may finish one. */
  cannotStartName?: boolean;
}

/** A page once its text is in lines, and its pictures are only those that could be portraits. */
export interface PdfPage<P extends Rect = Rect> {
  height: number;
  lines: TextLine[];
  pictures: P[];
}

/** A person, or a picture of one whose name is not known. */
export interface RosterEntry<P> {
  name: string | null;
  caption: string[];
  picture: P | null;
}

export const sameStyle = (a: Text, b: Text): boolean =>
  a.font === b.font && near(a.height, b.height, 0.04);

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** A PDF breaks a line wherever the font changes, and sometimes after each word. */
export function joinRuns(runs: Text[]): Text[] {
  const lines: Text[] = [];
  for (const run of runs.filter(({ text }) => text.trim() !== '')) {
    const line = lines.at(-1);
    const gap = line && sameRow(line, run) ? -overlapX(line, run) / run.height : Infinity;
    if (!line || gap > 0.5) lines.push(run);
    // Bold is sometimes faked by printing twice.
    else if (gap > -0.5 || !line.text.endsWith(run.text)) {
      const backwards = RIGHT_TO_LEFT.test(line.text) && RIGHT_TO_LEFT.test(run.text);
      const parts = backwards && run.x > line.x ? [run, line] : [line, run];
      const text = parts.map((part) => part.text).join(gap > 0.15 ? ' ' : '');
      const main = run.text.length > line.text.length ? run : line;
      const { x, width } = around(line, run);
      lines[lines.length - 1] = { ...main, x, width, text };
    }
  }
  return lines;
}
