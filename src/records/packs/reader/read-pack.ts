import { characters } from '@/engine/letters';
import { shareOf } from '@/engine/statistics';
import type { PackEntry } from '@/engine/study/cards';
import {
  MAX_HINT_LENGTH,
  MAX_UNITS_PER_CHARACTER,
  MAX_WORD_LENGTH,
} from '@/engine/study/entry-schema';
import { Refusal } from '@/shared/files/refusal';
import { cleanCell, filledCells, wordCount } from '@/shared/tables/cells';
import { MAX_PACK_ENTRIES, packText } from '../pack-record';
import type { ReadEntry } from './entries';
import { plainText } from './open-file';
import { readLines, type Layout, type LayoutCorrections } from './read-lines';
import { hasLetter, type Problem } from './row';
import { withoutTags } from './tags';
import { isLinkWord } from './vocabulary';

/** What the teacher has set right in the preview. */
export interface Corrections extends LayoutCorrections {
  splitAtSlashes?: boolean;
  splitAtSpaces?: boolean;
}

export interface Reading extends Layout {
  hasSlashes: boolean;
  /** Whether lines were split at their spaces. Null where that is out of the question. */
  splitAtSpaces: boolean | null;
}

function isLonger(text: string, limit: number): boolean {
  return (
    text.length > limit * MAX_UNITS_PER_CHARACTER ||
    (text.length > limit && characters(text).length > limit)
  );
}

function problemWith({ word, hint, also = [], sentence = '' }: ReadEntry): Problem | null {
  if ([word, ...also].some((one) => isLonger(one, MAX_WORD_LENGTH))) return 'too-long';
  if (!hasLetter(word)) return 'no-word';
  return [hint, sentence].some((one) => isLonger(one, MAX_HINT_LENGTH)) ? 'hint-too-long' : null;
}

/** Whether lines of several words are a grid with single spaces: likely, possibly (false) or not (null). */
function isSpacedOut(entries: ReadEntry[]): boolean | null {
  const lines = entries.map(({ word }) => word);
  if (entries.some(({ hint }) => hint) || shareOf(lines, (line) => wordCount(line) > 2) <= 0.5)
    return null;
  const isPlain = (line: string): boolean =>
    /^[\p{Ll} ]+$/u.test(line) &&
    line.split(' ').every((word) => word.length > 2 && !isLinkWord(word));
  return lines.every(isPlain) && shareOf(lines, (line) => wordCount(line) > 3) >= 0.5;
}

/**
 * Reads a teacher's word list. A line that still shows one of the `known` entries is that entry,
 * so that saving again never takes a word's own dash or comma for a separator.
 */
export async function readPack(
  written: string,
  known: PackEntry[] = [],
  corrections: Corrections = {},
): Promise<Reading> {
  const byLine = new Map(known.map((entry) => [packText([entry]), entry]));
  const tagged = written.split('\n').map(withoutTags);
  const kept = tagged.flatMap(({ text }, at) => {
    const { word, hint } = byLine.get(text) ?? {};
    if (word === undefined || hint === undefined) return [];
    return {
      line: at + 1,
      ...(corrections.swapped && hint ? { word: hint, hint: word } : { word, hint }),
    };
  });
  const { text, separator } = await plainText(
    tagged.map((one) => (byLine.has(one.text) ? '' : one.text)).join('\n'),
  );
  const lines = text.split('\n').map((one, at) => ({ line: at + 1, text: one }));
  const read = await readLines(lines, separator, corrections);

  const likely = isSpacedOut(read.entries);
  const splitAtSpaces = likely === null ? null : (corrections.splitAtSpaces ?? likely);
  const splitAt =
    (mark: string, isOn: boolean | null = false) =>
    (entry: ReadEntry): ReadEntry[] =>
      isOn && entry.word
        ? filledCells(entry.word.split(mark).map(cleanCell)).map((word) => ({ ...entry, word }))
        : [entry];
  const all = [...kept, ...read.entries.flatMap(splitAt(' ', splitAtSpaces))];
  if (kept.length > 0) all.sort((a, b) => a.line - b.line);
  const found = all.flatMap(splitAt('/', corrections.splitAtSlashes));
  if (found.length > MAX_PACK_ENTRIES) throw new Refusal('too-many-words');

  const seen = new Set<string>();
  const entries = found.flatMap((bare) => {
    const entry = { ...bare, ...tagged[bare.line - 1]?.extras };
    // Accents count: papa and papá are two words.
    const key = entry.word.toLowerCase();
    const why = problemWith(entry) ?? (seen.has(key) ? 'repeated' : null);
    if (why) read.leftOut.push({ line: entry.line, text: entry.word || entry.hint, why });
    else seen.add(key);
    return why ? [] : entry;
  });
  read.leftOut.sort((a, b) => a.line - b.line);
  return { ...read, entries, splitAtSpaces, hasSlashes: all.some(({ word }) => /.\/./.test(word)) };
}
