import * as v from 'valibot';
import type { LanguageTag } from '@/engine/languages';
import { isCloseTo } from '@/engine/people/name-match';
import { entryKey, type PackEntry } from '@/engine/study/cards';
import { entrySchema, hintText } from '@/engine/study/entry-schema';
import type { Supports } from '@/engine/supports';
import { languageTag, moment, supportsSchema, validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { optionalText, unchanged } from '@/shared/storage/save-format';

export const MAX_PACK_ENTRIES = 10_000;

/** A list of someone's own words. */
export interface Pack {
  id: string;
  name: string;
  /** Chooses the alphabet, and the voice that says the words. */
  language: LanguageTag;
  /** Only where it differs from that of the words. */
  hintLanguage?: LanguageTag;
  /** Whether a missing or wrong accent is forgiven. */
  anyAccents?: boolean;
  capitalsCount?: boolean;
  supports?: Supports;
  /** Where it is filed among her packs. It stays on her devices. */
  folder?: string;
  entries: PackEntry[];
  /** When its author last saved it. Versions 1 and 2 did not keep that. */
  editedAt?: number;
}

const { word, hint, nth, wrong, note, image, otherHints, sentence, picture } = entrySchema.entries;

/** A bad field costs only itself. */
const storedEntry = v.object({
  word,
  hint: v.fallback(hint, ''),
  nth: v.fallback(nth, undefined),
  wrong: v.fallback(wrong, undefined),
  note: v.fallback(note, undefined),
  image: v.fallback(image, undefined),
  otherHints: v.fallback(otherHints, undefined),
  also: v.optional(validItemsOf(hintText)),
  sentence: v.fallback(sentence, undefined),
  picture: v.fallback(picture, undefined),
});

export const packFormat: RecordFormat<Pack> = {
  key: 'packs',
  migrations: [unchanged, unchanged],
  nameOf: ({ name }) => name,
  editable: [
    'name',
    'language',
    'hintLanguage',
    'anyAccents',
    'capitalsCount',
    'supports',
    'folder',
  ],
  isAlike: (one, other) =>
    one.name === other.name && packText(one.entries) === packText(other.entries),
  lists: {
    entries: {
      keyOf: entryKey,
      nameOf: ({ word }) => word,
      keepsOrder: true,
      isAlike: (one, other) =>
        (one.hint !== '' && one.hint === other.hint) || isCloseTo(one.word, other.word),
    },
  },
  schema: v.object({
    id: v.string(),
    name: optionalText,
    language: v.fallback(languageTag, 'en'),
    hintLanguage: v.fallback(v.optional(languageTag), undefined),
    anyAccents: v.fallback(v.optional(v.boolean()), undefined),
    capitalsCount: v.fallback(v.optional(v.boolean()), undefined),
    folder: v.fallback(v.optional(v.string()), undefined),
    supports: v.fallback(v.optional(supportsSchema), undefined),
    entries: validItemsOf(storedEntry),
    editedAt: v.fallback(v.optional(moment), undefined),
  }),
};

function packText(entries: PackEntry[]): string {
  return entries.map(({ word, hint }) => (hint ? `${word} - ${hint}` : word)).join('\n');
}
