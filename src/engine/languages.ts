/** The languages that words are bundled in. Each has a folder in `public/word-lists`. */
export const WORD_LANGUAGES = ['en', 'es', 'fr', 'de', 'pt'] as const;

export type WordLanguage = (typeof WORD_LANGUAGES)[number];

/** Any language, as a BCP 47 tag such as `uk` or `pt-BR`. People's own words may be in any. */
export type LanguageTag = string;

export function isWordLanguage(tag: LanguageTag): tag is WordLanguage {
  return WORD_LANGUAGES.some((known) => known === tag);
}
