import * as v from 'valibot';
import { isCloseTo } from '@/engine/people/name-match';
import { entryKey, type PackEntry } from '@/engine/study/cards';
import { entrySchema, hintText } from '@/engine/study/entry-schema';
import { SUPPORTS } from '@/engine/supports';
import { ifValid, languageTag, moment, supportsSchema, validItemsOf } from '@/protocol/schemas';
import type { RecordFormat } from '@/records/document/record-format';
import { optionalText, unchanged } from '@/shared/storage/save-format';

export const MAX_PACK_ENTRIES = 10_000;

const { word, hint, nth, wrong, note, image, otherHints, sentence, picture } = entrySchema.entries;

const storedEntry: v.GenericSchema<unknown, PackEntry> = v.object({
  word,
  hint: v.fallback(hint, ''),
  nth: ifValid(nth),
  wrong: ifValid(wrong),
  note: ifValid(note),
  image: ifValid(image),
  otherHints: ifValid(otherHints),
  also: v.optional(validItemsOf(hintText)),
  sentence: ifValid(sentence),
  picture: ifValid(picture),
});

const schema = v.object({
  id: v.string(),
  name: optionalText,
  /** Chooses the alphabet, and the voice that says the words. */
  language: v.fallback(languageTag, 'en'),
  /** Only where it differs from that of the words. */
  hintLanguage: ifValid(languageTag),
  /** Whether a missing or wrong accent is forgiven. */
  anyAccents: ifValid(v.boolean()),
  capitalsCount: ifValid(v.boolean()),
  supports: ifValid(supportsSchema),
  /** Where it is filed among her packs. It stays on her devices. */
  folder: ifValid(v.string()),
  entries: validItemsOf(storedEntry),
  /** When its author last saved it. Versions 1 and 2 did not keep that. */
  editedAt: ifValid(moment),
});

/** A list of someone's own words. */
export type Pack = v.InferOutput<typeof schema>;

const OPTIONS = ['anyAccents', 'capitalsCount', 'supports'] as const;
export type PackOptions = Pick<Pack, (typeof OPTIONS)[number]>;

/** Only those that are on, always in one order. */
export function optionsOf({ anyAccents, capitalsCount, supports }: PackOptions): PackOptions {
  const on = SUPPORTS.filter((name) => supports?.[name]).map((name) => [name, true] as const);
  return {
    ...(anyAccents && { anyAccents }),
    ...(capitalsCount && { capitalsCount }),
    ...(on.length > 0 && { supports: Object.fromEntries(on) }),
  };
}

const packText = ({ entries }: Pack): string =>
  entries.map(({ word, hint }) => `${word}\t${hint}`).join('\n');

export const packFormat: RecordFormat<Pack> = {
  key: 'packs',
  migrations: [unchanged, unchanged],
  nameOf: ({ name }) => name,
  editable: ['name', 'language', 'hintLanguage', 'folder', ...OPTIONS],
  isAlike: (one, other) => one.name === other.name && packText(one) === packText(other),
  lists: {
    entries: {
      keyOf: entryKey,
      nameOf: ({ word }) => word,
      keepsOrder: true,
      isAlike: (one, other) =>
        (one.hint !== '' && one.hint === other.hint) || isCloseTo(one.word, other.word),
    },
  },
  schema,
};
