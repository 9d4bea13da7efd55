import { LANGUAGES, type Language } from '../engine/languages';
import { GENTLE_FIGURES, type FigureKind } from '../engine/settings';
import { settingsFormat, type Settings } from '../formats/settings-save';
import type { ListChoice } from '../formats/word-list';
import { savedStore } from './saved-store';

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

export function wordLanguageOf({ wordLanguage }: Settings): Language {
  return wordLanguage ?? browserLanguage();
}

export function listChoiceOf(settings: Settings): ListChoice {
  return { language: wordLanguageOf(settings), category: settings.category, level: settings.level };
}
