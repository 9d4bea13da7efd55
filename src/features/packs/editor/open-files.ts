import type { LanguageTag } from '@/engine/languages';
import type { Languages } from '@/records/packs/any-language';
import { fileText } from '@/records/packs/reader/open-file';
import { textOfLists } from '@/records/packs/reader/titled-lists';
import type { PackTable } from '@/records/packs/table/pack-table';
import { reasonFor, Refusal, type RefusalReason } from '@/shared/files/refusal';
import { codePageOf } from '@/shared/tables/code-pages';
import type { PackDraft } from './pack-drafts';

export interface RefusedFile {
  name: string;
  reason: RefusalReason;
}

export const titleOf = ({ name }: File): string => name.replace(/\.\w+$/, '');

/** Every code page has English's letters, so in an English and Polish list Polish decides. */
const decidingLanguage = ({ language, hintLanguage }: Languages): LanguageTag =>
  codePageOf(language) === codePageOf('en') && codePageOf(hintLanguage) !== codePageOf('en')
    ? hintLanguage
    : language;

/** One file that cannot be read costs only itself, unless it is the only one. */
export async function openFiles(
  given: File[],
  languages: Languages,
): Promise<Pick<PackDraft, 'text' | 'guessed'> & { refused: RefusedFile[] }> {
  const language = decidingLanguage(languages);
  const lists: { file: File; title: string; text: string }[] = [];
  const refused: RefusedFile[] = [];
  let codePage = null as string | null;
  for (const file of given)
    await fileText(file, language, (found) => (codePage ??= found)).then(
      (text) => lists.push({ file, title: titleOf(file), text }),
      (error: unknown) => refused.push({ name: file.name, reason: reasonFor(error, 'unreadable') }),
    );
  if (refused[0] && lists.length === 0) throw new Refusal(refused[0].reason);

  const text = textOfLists(lists);
  if (!codePage) return { text, refused, guessed: undefined };
  const files = await Promise.all(
    lists.map(async ({ file }) => ({ name: file.name, bytes: await file.arrayBuffer() })),
  );
  return { text, refused, guessed: { files, language, codePage } };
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
