import type { LanguageTag } from '@/engine/languages';
import type { Languages } from '@/records/packs/any-language';
import { fileText } from '@/records/packs/reader/open-file';
import { textOfLists } from '@/records/packs/reader/titled-lists';
import type { PackTable } from '@/records/packs/table/pack-table';
import { reviewOf } from '@/records/packs/table/review';
import { reasonFor, Refusal, type RefusalReason } from '@/shared/files/refusal';
import { codePageOf } from '@/shared/tables/code-pages';
import { statedLanguages } from './likely-languages';
import type { PackDraft } from './pack-drafts';

export interface RefusedFile {
  name: string;
  reason: RefusalReason;
}

const titleOf = ({ name }: File): string => name.replace(/\.\w+$/, '');

/** Every code page has English's letters, so in an English and Polish list Polish decides. */
const decidingLanguage = ({ language, hintLanguage }: Languages): LanguageTag =>
  codePageOf(language) === codePageOf('en') && codePageOf(hintLanguage) !== codePageOf('en')
    ? hintLanguage
    : language;

interface OpenedFile {
  file: File;
  title: string;
  text: string;
  table: PackTable;
  /** The language that it was read in, if it was not Unicode. */
  guess?: { language: LanguageTag; codePage: string };
}

interface Opening {
  likely: Languages;
  chosen: Partial<Languages>;
  read: (text: string) => Promise<PackTable>;
}

async function openFile(file: File, { likely, chosen, read }: Opening): Promise<OpenedFile> {
  async function openIn(languages: Languages): Promise<OpenedFile> {
    const language = decidingLanguage(languages);
    let codePage = null as string | null;
    const text = await fileText(file, language, (found) => (codePage = found));
    const guess = codePage ? { language, codePage } : undefined;
    return { file, title: titleOf(file), text, table: await read(text), guess };
  }
  const first = await openIn(likely);
  if (first.table.rows.every(({ leftOut }) => leftOut === 'title')) throw new Refusal('no-words');
  // Only now is it known which languages the header names, and so which letters the file has.
  const stated = statedLanguages(first.table, chosen);
  const { language = likely.language, hintLanguage = likely.hintLanguage } = stated;
  return first.guess ? openIn({ language, hintLanguage }) : first;
}

/** One file that cannot be read costs only itself, unless it is the only one. */
export async function openFiles(
  given: File[],
  opening: Opening,
): Promise<Pick<PackDraft, 'text' | 'guessed' | 'name'> & { refused: RefusedFile[] }> {
  const lists: OpenedFile[] = [];
  const refused: RefusedFile[] = [];
  for (const file of given)
    try {
      const list = await openFile(file, opening);
      lists.push(list);
      // Its rows stay in the table, where she can bring them back.
      if (given.length > 1 && reviewOf(list.table).found.length === 0)
        refused.push({ name: file.name, reason: 'no-words' });
    } catch (error) {
      refused.push({ name: file.name, reason: reasonFor(error, 'unreadable') });
    }
  if (refused[0] && lists.length === 0) throw new Refusal(refused[0].reason);

  const [name = ''] = lists.length === 1 ? lists.map(({ title }) => title) : [];
  const opened = { name, text: textOfLists(lists), refused };
  const guess = lists.find((list) => list.guess)?.guess;
  if (!guess) return { ...opened, guessed: undefined };
  const files = await Promise.all(
    lists.map(async ({ file }) => ({ name: file.name, bytes: await file.arrayBuffer() })),
  );
  return { ...opened, guessed: { files, ...guess } };
}

/** Carries a second reading of the same lines into a table that was edited after the first. */
export function reread(table: PackTable, old: PackTable, fresh: PackTable): PackTable {
  const byLine = new Map(fresh.rows.map(({ line, cells }) => [line, cells]));
  const becomes = new Map(
    old.rows.flatMap(({ line, cells }) =>
      cells.map((cell, at) => [cell, cell && byLine.get(line)?.[at]] as const),
    ),
  );
  const anew = (text: string): string => becomes.get(text) || text;
  return {
    ...table,
    columns: table.columns.map((column) => ({ ...column, name: column.name && anew(column.name) })),
    rows: table.rows.map((row) => ({ ...row, cells: row.cells.map(anew) })),
  };
}
