/** Several files or sheets are one text, in which each list stands under `=== its name ===`. */

const TITLE = /^=== (.+) ===\s*$/;

interface TitledList {
  title: string;
  text: string;
}

const startsTitled = (text: string): boolean => TITLE.test(text.split('\n', 1).join());

/** One list alone needs no title, and a workbook among other files has its sheets' already. */
export function textOfLists(lists: TitledList[]): string {
  return lists
    .map(({ title, text }) =>
      lists.length === 1 || startsTitled(text) ? text : `=== ${title} ===\n${text}`,
    )
    .join('\n');
}

/** Each with the line of its title. None unless the text starts with one. */
export function listsInText(text: string): (TitledList & { line: number })[] {
  const lines = startsTitled(text) ? text.split('\n') : [];
  const starts = lines.flatMap((line, at) => (TITLE.test(line) ? at : []));
  return starts.map((start, nth) => ({
    line: start + 1,
    title: lines[start]?.replace(TITLE, '$1') ?? '',
    text: lines.slice(start + 1, starts[nth + 1]).join('\n'),
  }));
}
