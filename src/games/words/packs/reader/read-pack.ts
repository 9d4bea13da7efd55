import { characters, hasLettersToGuess } from '../../../../engine/letters';
import { Refusal } from '../../../../shared/files/refusal';
import { cleanCell, cleanRow, filled, wordCount } from '../../../../shared/tables/cells';
import { readSource, textSource, type Source } from '../../../../shared/tables/read-table';
import { rawRows } from '../../../../shared/tables/split-rows';
import type { TableLimit, Table } from '../../../../shared/tables/table';
import {
  MAX_ENTRY_LENGTH,
  MAX_HINT_LENGTH,
  MAX_PACK_ENTRIES,
  packText,
  type PackEntry,
} from '../pack-record';
import { findPackHeader, type Entry } from './header';
import { lineEntries } from './lines';
import { findPackSeparator } from './separator';
import { gridEntries, entriesUnderHeader } from './table';

export const PACK_LIMIT: TableLimit = {
  bytes: 2 * 1024 * 1024,
  reason: 'pack-too-large',
  tooMany: 'too-many-words',
  rate: rateSheet,
};

export interface PackLine {
  line: number;
  word: string;
  hint: string;
  problem: 'nothing-to-guess' | 'too-long' | 'hint-too-long' | 'repeated' | null;
}

/** A header beats a few bare words, which beat a sheet of instructions. */
function rateSheet(sheet: Table): number {
  if (findPackHeader(sheet)) return 4;
  const isEntry = (row: string[]): boolean => filled(row).some((cell) => wordCount(cell) < 3);
  return Math.min(sheet.filter(isEntry).length, 3);
}

async function tableEntries(raw: Table, separator: string | null): Promise<Entry[]> {
  const table = raw.map(cleanRow);
  const header = findPackHeader(table);
  if (header) return entriesUnderHeader(raw, header, separator);
  if (table.some((row) => filled(row).length > 1)) return gridEntries(table);
  return lineEntries(table.map((row) => row.join('')));
}

async function entriesOf(source: Source): Promise<Entry[]> {
  if ('table' in source) return tableEntries(source.table, null);
  const { text } = source;
  const separator = source.separator ?? (await findPackSeparator(text));
  if (!separator) return lineEntries(text.split('\n').map(cleanCell));
  return tableEntries(await rawRows(text, separator), separator);
}

function isLonger(text: string, limit: number): boolean {
  return text.length > limit * 10 || (text.length > limit && characters(text).length > limit);
}

function problemWith({ word, hint }: Entry): PackLine['problem'] {
  if (isLonger(word, MAX_ENTRY_LENGTH)) return 'too-long';
  if (!hasLettersToGuess(word, 'en')) return 'nothing-to-guess';
  return isLonger(hint, MAX_HINT_LENGTH) ? 'hint-too-long' : null;
}

function withProblems(found: Entry[]): PackLine[] {
  const entries = found.filter(({ word, hint }) => word || hint);
  if (entries.length > MAX_PACK_ENTRIES) throw new Refusal('too-many-words');
  const seen = new Set<string>();
  return entries.map((entry) => {
    // Accents count: papa and papá are two words.
    const key = entry.word.toLowerCase();
    const problem = problemWith(entry) ?? (seen.has(key) ? 'repeated' : null);
    if (!problem) seen.add(key);
    return { ...entry, problem };
  });
}

/** Reads a teacher's word list. Entries that cannot be played come back with their problem. */
export async function readPack(file: Blob): Promise<PackLine[]> {
  return withProblems(await entriesOf(await readSource(file, PACK_LIMIT)));
}

/**
 * Reads the editor's text. A line that still shows one of the `known` entries is that entry,
 * so that saving again never takes a word's own dash or comma for a separator.
 */
export async function readPackText(text: string, known: PackEntry[]): Promise<PackLine[]> {
  const byLine = new Map(known.map((entry) => [packText([entry]), entry]));
  const lines = text.split('\n');
  const kept = lines.flatMap((shown, at) => {
    const entry = byLine.get(shown);
    return entry ? { ...entry, line: at + 1 } : [];
  });
  const typed = lines.map((shown) => (byLine.has(shown) ? '' : shown)).join('\n');
  const read = typed.trim() === '' ? [] : await entriesOf(await textSource(typed, PACK_LIMIT));
  return withProblems([...kept, ...read].sort((a, b) => a.line - b.line));
}
