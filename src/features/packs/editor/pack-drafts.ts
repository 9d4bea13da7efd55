import * as v from 'valibot';
import type { PackEntry } from '@/engine/study/cards';
import { entrySchema } from '@/engine/study/entry-schema';
import { languageTag, supportsSchema, validItemsOf } from '@/protocol/schemas';
import { packFormat, type Pack } from '@/records/packs/pack-record';
import type { Corrections } from '@/records/packs/reader/read-pack';
import { ROLES } from '@/records/packs/reader/row';
import type { Identified } from '@/shared/storage/database';
import { draftStore } from '@/shared/storage/drafts';
import { optionalText, type SaveFormat } from '@/shared/storage/save-format';

export interface PackDraft extends Partial<Omit<Pack, 'id' | 'entries'>> {
  name: string;
  text: string;
  /** Entries that have been read already, and so need no guessing at. */
  exact: PackEntry[];
  corrections: Corrections;
  /** The pack as it was when the editing began. */
  before?: Pack;
}

const flag = v.optional(v.boolean());

const corrections = v.object({
  roles: v.optional(v.array(v.picklist(ROLES))),
  broughtBack: v.optional(v.array(v.string())),
  swapped: flag,
  splitAtSlashes: flag,
  splitAtSpaces: flag,
});

export const packDraftFormat: SaveFormat<PackDraft & Identified> = {
  key: 'pack-drafts',
  migrations: [],
  schema: v.object({
    id: v.string(),
    name: optionalText,
    text: optionalText,
    exact: validItemsOf(entrySchema),
    corrections: v.fallback(corrections, {}),
    before: v.fallback(v.optional(packFormat.schema), undefined),
    language: v.fallback(v.optional(languageTag), undefined),
    hintLanguage: v.fallback(v.optional(languageTag), undefined),
    anyAccents: v.fallback(flag, undefined),
    capitalsCount: v.fallback(flag, undefined),
    supports: v.fallback(v.optional(supportsSchema), undefined),
  }),
};

export const packDrafts = draftStore<PackDraft>(packDraftFormat);
