import * as v from 'valibot';
import { entrySchema } from '@/engine/study/entry-schema';
import { languageTag, moment, supportsSchema } from '@/protocol/schemas';
import { unchanged, type SaveFormat } from '@/shared/storage/save-format';
import { MAX_PACK_ENTRIES, optionsOf, type Pack } from './pack-record';

const { word, hint, ...extras } = entrySchema.entries;

export const sharedPack = v.object({
  name: v.pipe(v.string(), v.maxLength(200)),
  language: languageTag,
  hintLanguage: v.optional(languageTag),
  anyAccents: v.optional(v.boolean()),
  capitalsCount: v.optional(v.boolean()),
  supports: v.optional(supportsSchema),
  editedAt: v.optional(moment),
  /** Word and hint, without the field names, to keep a QR code small. */
  entries: v.pipe(
    v.array(v.union([v.strictTuple([word, hint]), v.tuple([word, hint, v.object(extras)])])),
    v.minLength(1),
    v.maxLength(MAX_PACK_ENTRIES),
  ),
});

export type SharedPack = v.InferOutput<typeof sharedPack>;

export const packLinkFormat: SaveFormat<SharedPack> = {
  key: 'pack-link',
  migrations: [unchanged, unchanged],
  schema: sharedPack,
};

export function toShared(pack: Omit<Pack, 'id'>): SharedPack {
  const { name, language, hintLanguage, entries, editedAt } = pack;
  return {
    name,
    language,
    ...(hintLanguage && { hintLanguage }),
    ...optionsOf(pack),
    ...(editedAt && { editedAt }),
    entries: entries.map(({ word, hint, ...extras }) =>
      Object.values(extras).some(Boolean) ? [word, hint, extras] : [word, hint],
    ),
  };
}

export function fromShared(shared: SharedPack): Omit<Pack, 'id'> {
  return {
    ...shared,
    entries: shared.entries.map(([word, hint, extras]) => ({ word, hint, ...extras })),
  };
}
