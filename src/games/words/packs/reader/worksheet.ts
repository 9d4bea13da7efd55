import { shareOf } from '../../../../engine/collections';
import { withoutMarker } from '../../../../shared/tables/cells';

export interface Line {
  line: number;
  text: string;
}

const BLANKS = /^((name|date|class|nombre|fecha|clase):? ?_{3,} ?)+$/i;
const SECTION = /^(unit|week|lesson|chapter|unidad|tema|semana|lecci[oó]n) \d+(:|$)/i;
/** These may also be words that a glossary defines. */
const BARE_LABEL = /^(bonus|challenge|extra|review|repaso|reto)$/i;
const LABEL = /^(\p{L}+ words?|palabras \p{L}+( \p{L}+)?)$/iu;
const FEWEST_NUMBERED = 3;

/** Leaves the words of a worksheet, without its blanks, its headings and its instructions. */
export function withoutWorksheetHeadings(all: Line[]): Line[] {
  const isGlossary =
    shareOf(
      all.map(({ text }) => text),
      (text) => /^[^:]+: [^,]+ /.test(text),
    ) > 0.5;
  const isNumbered = ({ text }: Line): boolean => /^\d/.test(text) && withoutMarker(text) !== text;
  const start = all.findIndex(isNumbered);
  const hasPreamble =
    all.filter(isNumbered).length >= FEWEST_NUMBERED && /^1\D/.test(all[start]?.text ?? '');

  return all.flatMap(({ line, text }, at) => {
    const [, label = '', rest = ''] = /^([^:]+):(?: (.*))?$/.exec(text) ?? [];
    const isLabel =
      LABEL.test(label) || (!isGlossary && (BARE_LABEL.test(label) || (label && !rest)));
    if (isLabel && !(isGlossary && rest)) {
      return rest.split(/[,;] ?/).flatMap((word) => (word ? { line, text: word } : []));
    }
    const isSentence = hasPreamble && at < start && text.includes(' ') && !/ [-–—] /.test(text);
    return BLANKS.test(text) || SECTION.test(text) || isSentence ? [] : { line, text };
  });
}
