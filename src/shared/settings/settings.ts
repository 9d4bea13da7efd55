import { isWordLanguage, type WordLanguage } from '@/engine/languages';
import { GENTLE_FIGURES, type FigureKind } from '@/engine/settings';
import type { Supports } from '@/engine/supports';
import type { ListChoice } from '@/protocol/word-list';
import { LANGUAGES, type Language } from '@/shared/i18n/languages';
import { savedStore } from '@/shared/storage/saved-store';
import { settingsFormat, type Settings } from './settings-save';

const store = savedStore(settingsFormat);

export const useSettings = store.use;

export function changeSettings(change: Partial<Settings>): void {
  store.update((settings) => ({ ...settings, ...change }));
}

export function figureOf({ figure }: Settings, gentle: boolean): FigureKind {
  return gentle ? (GENTLE_FIGURES.find((kind) => kind === figure) ?? GENTLE_FIGURES[0]) : figure;
}

/** The first of the browser's languages that the game speaks. */
function browserLanguage(): Language {
  const spoken = (import.meta.env.SSR ? [] : navigator.languages).flatMap((tag) =>
    LANGUAGES.filter((code) => code === tag.toLowerCase().split('-')[0]),
  );
  return spoken[0] ?? 'en';
}

export function languageOf({ language }: Settings): Language {
  return language ?? browserLanguage();
}

export function wordLanguageOf(settings: Settings): WordLanguage {
  const language = settings.wordLanguage ?? languageOf(settings);
  return isWordLanguage(language) ? language : 'en';
}

export function listChoiceOf(settings: Settings): ListChoice {
  return { language: wordLanguageOf(settings), category: settings.category, level: settings.level };
}

export const SOUND_SWITCHES = ['sound', 'effects', 'music'] as const;
export type SoundName = (typeof SOUND_SWITCHES)[number];

/** Whether a switch shows as on. Turning `sound` off silences the other two. */
export function isSoundOn(settings: Settings, name: SoundName): boolean {
  return settings.sound && (name === 'sound' ? settings.effects || settings.music : settings[name]);
}

/** Turning one on also turns on any other switch that would keep it silent. */
export function toggleSound(name: SoundName): void {
  const settings = store.latest();
  const { sound, effects, music } = settings;
  if (isSoundOn(settings, name)) changeSettings({ [name]: false });
  else if (name === 'sound')
    changeSettings({ sound: true, ...(!effects && !music && { effects: true, music: true }) });
  else
    changeSettings({ sound: true, effects: sound && effects, music: sound && music, [name]: true });
}

/** Whether a support is on, for a pack or for the device. */
export function useSupport(
  name: 'clueShown' | 'clueAloud' | 'plainType',
  supports?: Supports,
): boolean {
  return useSettings((settings) => settings[name]) || supports?.[name] === true;
}
