import * as v from 'valibot';
import type { LanguageTag } from '@/engine/languages';
import { entrySchema } from '@/engine/study/entry-schema';
import { count, languageTag, supportsSchema, validItemsOf } from '@/protocol/schemas';
import { packFormat, type Pack } from '@/records/packs/pack-record';
import type { ReadingChoices } from '@/records/packs/reader/cells';
import { GUESSES, ROLES, tableOf, type PackTable } from '@/records/packs/table/pack-table';
import type { Identified } from '@/shared/storage/database';
import { draftStore } from '@/shared/storage/drafts';
import { optionalText, type SaveFormat } from '@/shared/storage/save-format';

export interface PackDraft extends Partial<Omit<Pack, 'id' | 'entries'>> {
  name: string;
  /** What the pack had, and all that was added before the present text. */
  table: PackTable;
  /** What was last pasted or dropped. */
  text: string;
  choices: ReadingChoices;
  /** The text's table, once she has changed it. */
  added?: PackTable;
  /** The file that the text came from, if it was not Unicode, and how it was read. */
  file?: { bytes: ArrayBuffer; language: LanguageTag; codePage: string };
  /** The pack as it was when the editing began. */
  before?: Pack;
}

const flag = v.optional(v.boolean());

const table = v.object({
  columns: v.array(
    v.object({ role: v.picklist(ROLES), name: v.optional(v.string()), isSecondPart: flag }),
  ),
  rows: validItemsOf(
    v.object({
      cells: v.array(v.string()),
      line: v.optional(count),
      leftOut: v.optional(v.picklist(GUESSES)),
      saved: v.optional(v.pick(entrySchema, ['word', 'nth'])),
      image: entrySchema.entries.image,
    }),
  ),
  doubt: v.optional(v.picklist(['pairs', 'grid'])),
});

const file = v.object({
  bytes: v.instance(ArrayBuffer),
  language: languageTag,
  codePage: v.string(),
});

export const packDraftFormat: SaveFormat<PackDraft & Identified> = {
  key: 'pack-drafts',
  migrations: [],
  schema: v.object({
    id: v.string(),
    name: optionalText,
    text: optionalText,
    table: v.fallback(table, () => tableOf([])),
    choices: v.fallback(v.object({ separator: v.optional(v.string()), hasHeader: flag }), {}),
    added: v.fallback(v.optional(table), undefined),
    file: v.fallback(v.optional(file), undefined),
    folder: v.fallback(v.optional(v.string()), undefined),
    before: v.fallback(v.optional(packFormat.schema), undefined),
    language: v.fallback(v.optional(languageTag), undefined),
    hintLanguage: v.fallback(v.optional(languageTag), undefined),
    anyAccents: v.fallback(flag, undefined),
    capitalsCount: v.fallback(flag, undefined),
    supports: v.fallback(v.optional(supportsSchema), undefined),
  }),
};

export const packDrafts = draftStore<PackDraft>(packDraftFormat);
