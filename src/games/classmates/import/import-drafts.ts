import * as v from 'valibot';
import { editsSchema } from '@/records/classes/import/merging/edits';
import {
  findingsSchema,
  type Findings,
  type FoundList,
} from '@/records/classes/import/reading/findings';
import type { Identified } from '@/shared/storage/database';
import { draftStore } from '@/shared/storage/drafts';
import { optionalText, type SaveFormat } from '@/shared/storage/save-format';

/** What the teacher has typed and chosen. */
const choices = v.object({
  edits: v.fallback(editsSchema, {}),
  name: optionalText,
  /** A class for each group. */
  split: v.fallback(v.boolean(), false),
  /** Names that were typed and not yet added. */
  typed: optionalText,
});

export type ImportChoices = v.InferOutput<typeof choices>;

export const importDraftFormat: SaveFormat<ImportChoices & Identified> = {
  key: 'import-drafts',
  migrations: [],
  schema: v.object({ id: v.string(), ...choices.entries }),
};

/** Apart from the choices, so that typing a name does not write every photo again. */
export const importFilesFormat: SaveFormat<Findings & Identified> = {
  key: 'import-files',
  migrations: [],
  schema: v.object({ id: v.string(), ...findingsSchema.entries }),
};

/** Unused columns may hold addresses, grades or passwords, which are never stored. */
function withoutUnusedColumns(list: FoundList): FoundList {
  const { headers, meanings, rows } = list.roster;
  const used = <T>(row: T[]): T[] => row.filter((_, at) => meanings[at] !== 'ignore');
  return {
    ...list,
    guessed: used(list.guessed),
    roster: {
      ...list.roster,
      headers: headers && used(headers),
      meanings: used(meanings),
      rows: rows.map((row) => ({ ...row, cells: used(row.cells) })),
    },
  };
}

export const importChoices = draftStore<ImportChoices>(importDraftFormat);
export const importFiles = draftStore<Findings>(importFilesFormat, (found) => ({
  ...found,
  lists: found.lists.map(withoutUnusedColumns),
  skipped: [],
}));

export const importRoute = (classId?: string): string =>
  classId ? `/classmates/${classId}/add` : '/classmates/new';

export function discardImport(route: string): void {
  importChoices.discard(route);
  importFiles.discard(route);
}

/** The route, if an import is waiting there. */
export function useWaitingImport(route: string): string[] {
  return [...importChoices.useRoutes(), ...importFiles.useRoutes()].includes(route) ? [route] : [];
}
