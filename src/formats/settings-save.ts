import * as v from 'valibot';
import { CATEGORIES, FIGURES, KEY_LAYOUTS, LANGUAGES, LEVELS, THEMES } from '../engine/settings';
import type { SaveFormat } from './save';

const schema = v.object({
  /** Null follows the browser. */
  language: v.fallback(v.nullable(v.picklist(LANGUAGES)), null),
  theme: v.fallback(v.picklist(THEMES), 'night'),
  level: v.fallback(v.picklist(LEVELS), 'easy'),
  category: v.fallback(v.picklist(CATEGORIES), 'dictionary'),
  figure: v.fallback(v.picklist(FIGURES), 'gallows'),
  keyLayout: v.fallback(v.picklist(KEY_LAYOUTS), 'alphabetical'),
  noClock: v.fallback(v.boolean(), false),
  onlineWords: v.fallback(v.boolean(), true),
  halfSpeed: v.fallback(v.boolean(), false),
  sound: v.fallback(v.boolean(), true),
  effects: v.fallback(v.boolean(), true),
  music: v.fallback(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof schema>;

export const settingsFormat: SaveFormat<Settings> = { key: 'settings', migrations: [], schema };
