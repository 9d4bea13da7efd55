import { GENTLE_FIGURES, LANGUAGES, type FigureKind, type Language } from '../engine/settings';
import { settingsFormat, type Settings } from '../formats/settings-save';
import { createSavedStore } from './saved-store';

const store = createSavedStore(settingsFormat);

export const useSettings = store.use;

export function changeSettings(change: Partial<Settings>): void {
  store.update((settings) => ({ ...settings, ...change }));
}

export function figureOf({ figure }: Settings, gentle: boolean): FigureKind {
  return gentle && figure === 'gallows' ? GENTLE_FIGURES[0] : figure;
}

/** The player's choice, or else the first of the browser's languages that the game speaks. */
export function languageOf({ language }: Settings): Language {
  const spoken = navigator.languages.flatMap((tag) =>
    LANGUAGES.filter((code) => code === tag.toLowerCase().split('-')[0]),
  );
  return language ?? spoken[0] ?? 'en';
}
