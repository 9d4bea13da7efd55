import type { Direction } from './direction';

interface InterfaceLanguage {
  /** In the language itself, so that its speakers can find it from any other. */
  name: string;
  dir: Direction;
}

/** The languages of the interface. Each has a catalogue in `src/locales`, and English fills its gaps. */
export const LANGUAGE_FACTS = {
  en: { name: 'English', dir: 'ltr' },
  es: { name: 'Español', dir: 'ltr' },
  fr: { name: 'Français', dir: 'ltr' },
  de: { name: 'Deutsch', dir: 'ltr' },
  pt: { name: 'Português', dir: 'ltr' },
  uk: { name: 'Українська', dir: 'ltr' },
  ar: { name: 'العربية', dir: 'rtl' },
} satisfies Record<string, InterfaceLanguage>;

export type Language = keyof typeof LANGUAGE_FACTS;

export const LANGUAGES = Object.keys(LANGUAGE_FACTS) as Language[];

/** The file of the web app's manifest. */
export const manifestOf = (language: Language): string =>
  `manifest${language === 'en' ? '' : `-${language}`}.webmanifest`;
