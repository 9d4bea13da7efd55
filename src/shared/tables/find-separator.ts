import { shareOf } from '@/engine/statistics';

/** Stands for columns that are lined up with runs of spaces. */
export const SPACES = '  ';

/** `Castro, Luis`, perhaps numbered, perhaps with a suffix or an address after it. */
const FAMILY_NAME_FIRST =
  /^(?:[^\p{L},]{0,8})\p{L}[^,@]*, *\p{L}(?:[^,@.<]|\.(?![a-z]{3}))*(?:<[^>]*>)?$/u;
const SUFFIX = /, *(?:Jr|Sr|II|III|IV)\b\.?/g;

/** The first lines that have anything in them, with what is in quotes taken out. */
function sampleOf(text: string): string[] {
  return text
    .trimStart()
    .slice(0, 200_000)
    .replace(
      /((?:^|[,;\t|]) ?)"[^"]*(?:""[^"]*)*"(?= *(?:$|[,;\t|]))/gm,
      (_, before: string) => `${before}0`,
    )
    .split('\n')
    .filter((line) => line.trim())
    .slice(0, 300)
    .map((line) => line.slice(0, 1000));
}

function linesSplitBy(lines: string[], separator: string): string[] {
  return lines.filter((line) => line.split(separator).filter((cell) => cell.trim()).length > 1);
}

/** Whether the commas stand inside names, one name to a line, and not between columns. */
function commasAreInNames(lines: string[], all: string[]): boolean {
  const plain = lines.map((line) => line.trim().replace(SUFFIX, ''));
  const isFamilyNameFirst = (line: string): boolean =>
    FAMILY_NAME_FIRST.test(line) || !line.includes(',');
  if (lines.length * 2 <= all.length && plain.every(isFamilyNameFirst)) return true;
  return shareOf(plain, (line) => isFamilyNameFirst(line) && !/,\S/.test(line)) > 0.5;
}

/**
 * Picks the separator of a text, or null when each line is one cell. Commas also come in names,
 * dates and decimals, so any other separator that runs through the lines goes before them.
 */
export function findSeparator(text: string): string | null {
  const lines = sampleOf(text);
  const commas = linesSplitBy(lines, ',');
  const tight = commas.filter((line) => /\D,\S|,[^\s\d]/.test(line)).length;
  const [best] = ['\t', ';', '|']
    .map((separator) => ({ separator, count: linesSplitBy(lines, separator).length }))
    .sort((a, b) => b.count - a.count);
  if (best && best.count >= tight && best.count * 2 > commas.length) return best.separator;

  const padded = (separator: string): boolean =>
    shareOf(lines, (line) => line.startsWith(separator) || line.endsWith(separator)) > 0.5;
  if (commas.length > 0 && !commasAreInNames(commas, lines)) return ',';
  if (shareOf(lines, (line) => /[^\s,] {2,}\S/.test(line)) > 0.7) return SPACES;
  return (commas.length > 0 ? [';', '|'] : [';', '|', ',']).find(padded) ?? null;
}
