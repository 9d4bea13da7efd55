import { shareOf } from '@/engine/statistics';
import { keyOf } from '@/shared/tables/cells';
import { knownHeaders } from './find-header';
import { foreignNameHeader } from './foreign-headers';
import { hasCommonGivenName } from './given-names';
import { headerMeanings } from './header-meanings';
import { readHeader, SOMEONE_ELSE } from './headers';
import { rosterColumn, isNameMeaning, type ColumnMeaning, type RosterRow } from './meanings';
import { valueMeanings } from './value-meanings';

/** The two words that matter in a header such as `Please enter your full name`. */
function namePhrase(header: string): string {
  const words = header.split(' ', 20);
  const pairs = words.slice(1).map((word, at) => `${words[at]} ${word}`);
  return pairs.find((pair) => isNameMeaning(readHeader(pair)?.meaning)) ?? '';
}

/** Looks under the unknown headers for the names that the known ones lack. Null if it finds none. */
export function guessMeanings(
  headers: string[],
  rows: RosterRow[],
  known: ColumnMeaning[],
): ColumnMeaning[] | null {
  const names = known.filter(isNameMeaning);
  if (names.some((meaning) => meaning !== 'family')) return null;
  const open = headers.map((header) => !readHeader(header) && !SOMEONE_ELSE.test(keyOf(header)));
  const reworded = (reword: (header: string) => string): ColumnMeaning[] =>
    headerMeanings(
      headers.map((header, at) => (open[at] ? reword(header) : header)),
      rows,
    ).map((meaning, at) => (isNameMeaning(meaning) || !open[at] ? meaning : 'ignore'));

  // A pair of headers may be known but for one word: `Stu Last Name`, `First Nm`.
  for (const word of names.length > 0 ? [/^\S+?[ _.]/] : [/^\S+?[ _.]/, /[ _.][^ _.]+$/]) {
    const found = reworded((header) => header.replace(word, ''));
    if (found.includes('given') && found.includes('family')) return found;
  }
  if (names.length > 0) return null;

  const byValue = valueMeanings(open, rows);
  const filled = (meanings: ColumnMeaning[], withNames: boolean): ColumnMeaning[] =>
    meanings.map((meaning, at) => {
      const guess = byValue[at] ?? 'ignore';
      return meaning === 'ignore' && (withNames || !isNameMeaning(guess)) ? guess : meaning;
    });
  const byWording = reworded((header) => foreignNameHeader(header) || namePhrase(header));
  if (byWording.some(isNameMeaning)) return filled(byWording, false);

  // Headers that are understood, with none for names, speak against there being any.
  const isForeign = knownHeaders(headers) * 2 < headers.length;
  const isLikely = (at: number): boolean => {
    const values = rosterColumn(rows, at);
    return (
      /na(me|am)|nom/i.test(headers[at] ?? '') ||
      shareOf(values, (value) => hasCommonGivenName(value, 9)) > 0.2 ||
      (isForeign && shareOf(values, (value) => /\P{ASCII}| \p{Lu}/u.test(value)) > 0.5)
    );
  };
  const hasPair = isForeign && byValue.includes('given') && byValue.includes('family');
  const hasNames = hasPair || byValue.some((meaning, at) => isNameMeaning(meaning) && isLikely(at));
  return hasNames ? filled(known, true) : null;
}
