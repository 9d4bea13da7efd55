import { shareOf } from '@/engine/statistics';
import type { PackEntry } from '@/engine/study/cards';
import { cleanCell, filledCells, unescapeFormulas, withoutMarker } from '@/shared/tables/cells';
import { columnOf, hasLetter, isCapitalised, type Role, type PackRow } from './row';
import { isPartOfSpeech } from './vocabulary';

export interface ReadEntry extends PackEntry {
  line: number;
}

const EMOJI =
  /^(?:\p{RI}{2}|[#*\d]\uFE0F?\u20E3|\p{ExtPict}(?:\p{EMod}|\uFE0F|[\u{E0020}-\u{E007F}]|\u200D\p{ExtPict})*)$/u;
const OPTIONAL_PART =
  /^([^()]*?)(?: ?\(-|\(| \((?=(?:e|e?s|(?:al)?ly|ed|ing)\)$))(\p{Ll}{1,5})-?\)(\p{L}*)$/u;
const ENDINGS = /^([^()]+?) ?\(((?:[-–]\p{Ll}{1,6}(?:, ?|(?=\)))){1,6})\)$/u;

export const isEmoji = (text: string): boolean => text.length < 32 && EMOJI.test(text);

/** The options that `2`, `B` or `1,3` stands for. None for any other text. */
export function optionsPicked(cell: string, options: string[]): string[] {
  if (!/^[1-9A-F](\.0|([,; ]+[1-9A-F]){0,8})$/i.test(cell)) return [];
  const marks = cell.toUpperCase().match(/[1-9A-F]/g) ?? [];
  return marks.flatMap(
    (mark) => options[Number(mark) ? Number(mark) - 1 : 'ABCDEF'.indexOf(mark)] || [],
  );
}

/** The text before `(noun)`, and the text after it. */
export function withoutPartOfSpeech(text: string): [word: string, rest: string] {
  const [, word = '', label = '', rest = ''] =
    /^([^([]{1,80}?)( [([][^()[\]]+|\([^()]+)[)\]] ?(.*)/.exec(text) ?? [];
  // The plurals `cat(s)` and `Blume(n)` are endings.
  const isEnding = label.endsWith('(s') || (label === '(n' && isCapitalised(word));
  return word && isPartOfSpeech(label) && !isEnding ? [word, rest] : [text, ''];
}

/** The fields that an entry may lack, from their cells. An empty one is left off. */
export function extrasOf(cellsOf: (role: Role) => string[]): Omit<PackEntry, 'word' | 'hint'> {
  const also = filledCells(
    cellsOf('also').flatMap((cell) => cell.split(/[,;]| \/ /).map(cleanCell)),
  );
  const [sentence] = filledCells(cellsOf('sentence'));
  const picture = cellsOf('picture').find(isEmoji);
  return {
    ...(also.length > 0 && { also }),
    ...(sentence && { sentence }),
    ...(picture && { picture }),
  };
}

/** `gradual(ly)` is two words, `equip (-ped, -ment)` three, and `colo(u)r` one. `cat 🐱` has a picture. */
function formsOf(entry: ReadEntry): ReadEntry[] {
  if (entry.word.length > 200) return [entry];
  const parts = entry.word.split(' ');
  const picture = hasLetter(entry.word) && [parts[0] ?? '', parts.at(-1) ?? ''].find(isEmoji);
  const [bare, rest] = withoutPartOfSpeech(parts.filter((part) => part !== picture).join(' '));
  const word = filledCells([bare, rest]).join(' ');
  const [, label = '', meaning = ''] =
    /^(\([^()]{1,20}\)|[\p{L}.]{2,20} [-–—]) (.+)/u.exec(entry.hint) ?? [];
  const hint = isPartOfSpeech(label) ? meaning : entry.hint;
  const plain = { ...(picture && { picture }), ...entry, word, hint };
  const [, stem, endings] = ENDINGS.exec(word) ?? [];
  if (stem && endings)
    return ['', ...endings.split(/, ?/)].map((one) => ({ ...plain, word: stem + one.slice(1) }));
  const [, start = '', part, end = ''] = OPTIONAL_PART.exec(word) ?? [];
  const [short, long] = [start + end, start + part + end];
  if (!part || !short || start.endsWith(' ')) return [plain];
  if (start && end) return [{ ...plain, word: long, also: [short, ...(entry.also ?? [])] }];
  return [
    { ...plain, word: short },
    { ...plain, word: long },
  ];
}

/** The last step of reading: each word column gives an entry from each row. */
export function readEntries(rows: PackRow[], roles: Role[], names: string[]): ReadEntry[] {
  const placesOf = (role: Role): number[] => roles.flatMap((one, at) => (one === role ? at : []));
  const words = placesOf('word');
  return words.flatMap((wordAt, list) => {
    // Beside another list, each has its own hints. An escaped dash is no bullet.
    const own = new Map(roles.map((role) => [role, placesOf(role)]));
    for (const [role, places] of own)
      if (words.length > 1 && places.length === words.length)
        own.set(role, places.slice(list, list + 1));
    own.get('option')?.sort((a, b) => (names[a] ?? '').localeCompare(names[b] ?? ''));
    const column = columnOf(
      rows.filter(({ written }) => written),
      wordAt,
    );
    const isNumbered = shareOf(column, (cell) => withoutMarker(cell) !== cell) > 0.5;

    return rows.flatMap(({ line, cells, written }) => {
      const cellsOf = (role: Role): string[] =>
        (own.get(role) ?? []).map((at) => unescapeFormulas(cells[at] ?? ''));
      const cell = cells[wordAt] ?? '';
      const [picked, ...also] = optionsPicked(cell, cellsOf('option'));
      const word = picked ?? unescapeFormulas(isNumbered && written ? withoutMarker(cell) : cell);
      const hint = cellsOf('hint').find(Boolean) ?? '';
      const extras = extrasOf((role) => (role === 'also' && picked ? also : cellsOf(role)));
      return word || (hint && words.length === 1) ? formsOf({ line, word, hint, ...extras }) : [];
    });
  });
}
