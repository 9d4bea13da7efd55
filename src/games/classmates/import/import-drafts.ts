import * as v from 'valibot';
import { count, languageTag, validItemsOf } from '@/protocol/schemas';
import { personSchema, photoFormat } from '@/records/classes/class-record';
import type { Edits } from '@/records/classes/import/merging/preview';
import type { Findings, FoundList } from '@/records/classes/import/reading/findings';
import { MEANINGS } from '@/records/classes/import/roster/meanings';
import type { Identified } from '@/shared/storage/database';
import { draftStore } from '@/shared/storage/drafts';
import { optionalText, type SaveFormat } from '@/shared/storage/save-format';

/** What the teacher has typed and chosen. */
export interface ImportChoices {
  edits: Edits;
  name: string;
  /** A class for each group. */
  split: boolean;
  /** Names that were typed and not yet added. */
  typed: string;
}

const text = v.string();
const texts = v.array(text);
const meanings = v.array(v.picklist(MEANINGS));

const edit = v.partial(
  v.object({ name: text, included: v.boolean(), photoId: v.nullable(text), refused: v.boolean() }),
);

export const importDraftFormat: SaveFormat<ImportChoices & Identified> = {
  key: 'import-drafts',
  migrations: [],
  schema: v.object({
    id: text,
    edits: v.fallback(v.record(text, edit), {}),
    name: optionalText,
    split: v.fallback(v.boolean(), false),
    typed: optionalText,
  }),
};

const roster = v.object({
  headers: v.nullable(texts),
  meanings,
  rows: v.array(v.object({ line: count, cells: texts })),
  isGuess: v.exactOptional(v.boolean()),
  headerLine: v.exactOptional(count),
});

const readAs = v.exactOptional(v.object({ codePage: text, language: languageTag }));

/** Apart from the choices, so that typing a name does not write every photo again. */
export const importFilesFormat: SaveFormat<Findings & Identified> = {
  key: 'import-files',
  migrations: [],
  schema: v.object({
    id: text,
    lists: validItemsOf(v.object({ id: text, file: text, roster, guessed: meanings, readAs })),
    photos: validItemsOf(
      v.object({
        id: text,
        path: text,
        photo: v.nullable(photoFormat.schema),
        name: v.nullable(text),
        caption: texts,
      }),
    ),
    classes: validItemsOf(
      v.object({ name: text, people: v.array(personSchema), photos: v.array(photoFormat.schema) }),
    ),
    index: validItemsOf(v.object({ file: text, id: text, given: text, family: text, group: text })),
    /** A file that could not be read is no work to keep. */
    skipped: validItemsOf(v.never()),
  }),
};

/** Unused columns may hold addresses, grades or passwords, which are never stored. */
function withoutUnusedColumns({
  roster: { headers, meanings, rows, ...roster },
  guessed,
  ...list
}: FoundList): FoundList {
  const used = <T>(row: T[]): T[] => row.filter((_, at) => meanings[at] !== 'ignore');
  return {
    ...list,
    guessed: used(guessed),
    roster: {
      ...roster,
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
