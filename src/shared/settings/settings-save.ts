import * as v from 'valibot';
import { FIGURES, KEY_LAYOUTS, MOTIONS, THEMES } from '@/engine/settings';
import { category, language, level } from '@/protocol/schemas';
import { LANGUAGES } from '@/shared/i18n/languages';
import { unchanged, type MergedFormat } from '@/shared/storage/save-format';

/** Stands where a pack's id would. */
export const NOTEBOOK = 'notebook';

const ownWords = v.object({ id: v.string(), name: v.string() });

export type OwnWords = v.InferOutput<typeof ownWords>;

/** Where a game's words come from. */
export const wordChoiceSchema = v.object({
  /** Null follows the language of the interface. */
  wordLanguage: v.fallback(v.nullable(language), null),
  level: v.fallback(level, 'easy'),
  category: v.fallback(category, 'dictionary'),
  /** A pack or the notebook, played in place of the category. */
  ownWords: v.fallback(v.nullable(ownWords), null),
});

export type WordChoice = v.InferOutput<typeof wordChoiceSchema>;

const schema = v.object({
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  ...wordChoiceSchema.entries,
  theme: v.fallback(v.picklist(THEMES), 'night'),
  motion: v.fallback(v.picklist(MOTIONS), 'device'),
  figure: v.fallback(v.picklist(FIGURES), 'gallows'),
  keyLayout: v.fallback(v.picklist(KEY_LAYOUTS), 'alphabetical'),
  noClock: v.fallback(v.boolean(), false),
  clueShown: v.fallback(v.boolean(), false),
  clueAloud: v.fallback(v.boolean(), false),
  plainType: v.fallback(v.boolean(), false),
  onlineWords: v.fallback(v.boolean(), true),
  halfSpeed: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), true),
  effects: v.fallback(v.boolean(), true),
  music: v.fallback(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof schema>;

export const settingsFormat: MergedFormat<Settings> = {
  key: 'settings',
  migrations: [unchanged, unchanged],
  schema,
  merge: (mine) => mine,
};
