import type { LanguageTag } from '@/engine/languages';
import type { PackEntry } from '@/engine/study/cards';
import { languagesOf, type Languages } from '@/records/packs/any-language';
import type { Pack } from '@/records/packs/pack-record';
import { languageNamed } from '@/records/packs/reader/vocabulary';
import { namesOf, placesOf, type PackTable } from '@/records/packs/table/pack-table';

/** So many entries are enough to guess from. */
export const SAMPLE = 200;

export const scriptOf = (tag: LanguageTag): string | undefined =>
  new Intl.Locale(tag).maximize().script;

export const swappedLanguages = <Some extends Partial<Languages>>(languages: Some): Some => ({
  ...languages,
  language: languages.hintLanguage,
  hintLanguage: languages.language,
});

/** What she has chosen, or else what the table's header names. */
export function statedLanguages(table: PackTable, chosen: Partial<Languages>): Partial<Languages> {
  const named = (role: 'word' | 'hint'): string | undefined =>
    languageNamed(namesOf(table)[placesOf(table.columns, role)[0] ?? -1] ?? '');
  return {
    language: chosen.language ?? named('word'),
    hintLanguage: chosen.hintLanguage ?? named('hint'),
  };
}

/** What is stated, or what her last pack had if the letters allow, or the letters say. */
export function likelyLanguages(
  entries: PackEntry[],
  stated: Partial<Languages>,
  packs: Pack[],
  usual: LanguageTag,
): Languages {
  const [last] = [...packs].sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));
  const sample = entries.slice(0, SAMPLE);
  const guessed = languagesOf(sample, {}, usual);
  const fitting = (tag: LanguageTag | undefined, guess: LanguageTag): LanguageTag | undefined =>
    tag && (entries.length === 0 || scriptOf(tag) === scriptOf(guess)) ? tag : undefined;

  const language = stated.language ?? fitting(last?.language, guessed.language);
  const remembered =
    language === last?.language ? fitting(last?.hintLanguage, guessed.hintLanguage) : undefined;
  return languagesOf(sample, { language, hintLanguage: stated.hintLanguage ?? remembered }, usual);
}
