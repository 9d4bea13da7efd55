import * as v from 'valibot';
import { entrySchema } from '@/engine/study/entry-schema';
import { count, ifValid, languageTag, supportsSchema, validItemsOf } from '@/protocol/schemas';
import { packFormat } from '@/records/packs/pack-record';
import { GUESSES, ROLES, tableOf, type PackTable } from '@/records/packs/table/pack-table';
import type { Identified } from '@/shared/storage/database';
import { draftStore } from '@/shared/storage/drafts';
import { optionalText, type SaveFormat } from '@/shared/storage/save-format';

const flag = v.optional(v.boolean());

const table: v.GenericSchema<unknown, PackTable> = v.object({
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

const guessed = v.object({
  files: v.array(v.object({ name: v.string(), bytes: v.instance(ArrayBuffer) })),
  language: languageTag,
  codePage: v.string(),
});

const draft = v.object({
  name: optionalText,
  folder: ifValid(v.string()),
  language: ifValid(languageTag),
  hintLanguage: ifValid(languageTag),
  anyAccents: ifValid(v.boolean()),
  capitalsCount: ifValid(v.boolean()),
  supports: ifValid(supportsSchema),
  /** What the pack had, and all that was added before the present text. */
  table: v.fallback(table, () => tableOf([])),
  /** What was last pasted or dropped. */
  text: optionalText,
  choices: v.fallback(v.object({ separator: v.optional(v.string()), hasHeader: flag }), {}),
  /** The text's table, once she has changed it. */
  added: ifValid(table),
  /** The files that the text came from, if any was not Unicode, and how they were read. */
  guessed: ifValid(guessed),
  /** The pack as it was when the editing began. */
  before: ifValid(packFormat.schema),
});

export type PackDraft = v.InferOutput<typeof draft>;

export const packDraftFormat: SaveFormat<PackDraft & Identified> = {
  key: 'pack-drafts',
  migrations: [],
  schema: v.object({ id: v.string(), ...draft.entries }),
};

export const packDrafts = draftStore<PackDraft>(packDraftFormat);
