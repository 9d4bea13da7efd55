import type { LanguageTag } from '@/engine/languages';
import type { PackEntry } from '@/engine/study/cards';
import { languagesOf, likelyLanguage, type Languages } from '@/records/packs/any-language';
import type { Pack } from '@/records/packs/pack-record';
import {
  languageNamed,
  languageOfArticles,
  languageOfTitle,
} from '@/records/packs/reader/vocabulary';
import { namesOf, placesOf, type PackTable } from '@/records/packs/table/pack-table';
import type { SeparateList } from './separate-lists';

/** So many entries are enough to guess from. */
const SAMPLE = 200;

const scriptOf = (tag: LanguageTag): string | undefined => new Intl.Locale(tag).maximize().script;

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

/** What she chose, or the header names, or her last pack had if the letters allow, or the letters say. */
export function likelyLanguages(
  table: PackTable,
  entries: PackEntry[],
  chosen: Partial<Languages>,
  packs: Pack[],
  usual: LanguageTag,
): Languages {
  const [last] = [...packs].sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));
  const sample = entries.slice(0, SAMPLE);
  const stated = statedLanguages(table, chosen);
  const guessed = languagesOf(sample, {}, usual);
  const fitting = (tag: LanguageTag | undefined, guess: LanguageTag): LanguageTag | undefined =>
    tag && (entries.length === 0 || scriptOf(tag) === scriptOf(guess)) ? tag : undefined;

  const language = stated.language ?? fitting(last?.language, guessed.language);
  const remembered =
    language === last?.language ? fitting(last?.hintLanguage, guessed.hintLanguage) : undefined;
  return languagesOf(sample, { language, hintLanguage: stated.hintLanguage ?? remembered }, usual);
}

/**
 * For one file or sheet among several. Her last pack cannot speak for them all, so the list's
 * articles and its name come before that.
 */
export function languagesOfList(
  { name, found, table }: SeparateList,
  chosen: Partial<Languages>,
  packs: Pack[],
  usual: LanguageTag,
): Languages {
  const entries = found.slice(0, SAMPLE).map(({ entry }) => entry);
  const [[wordAt = 0], [hintAt = Infinity]] = [
    placesOf(table.columns, 'word'),
    placesOf(table.columns, 'hint'),
  ];
  // Several lists are read with their answers first, so she has swapped these.
  const isSwapped = hintAt < wordAt;
  const asRead = <Some extends Partial<Languages>>(languages: Some): Some =>
    isSwapped ? swappedLanguages(languages) : languages;
  const pairs = isSwapped ? entries.map(({ word, hint }) => ({ word: hint, hint: word })) : entries;
  // A few show the script, and this is done for every list at every keystroke.
  const few = pairs.slice(0, 10);
  const likelyWith = (stated: Partial<Languages>): Languages =>
    likelyLanguages({ columns: [], rows: [] }, few, stated, packs, usual);

  const likely = likelyWith({});
  const [words, hints] = [pairs.map(({ word }) => word), pairs.flatMap(({ hint }) => hint || [])];
  const ofHints = languageOfArticles(hints, likely.hintLanguage);
  const titled = languageOfTitle(name);
  const fitsWords = titled && titled !== ofHints && scriptOf(titled) === scriptOf(likely.language);
  const ofWords = languageOfArticles(words, likely.language) ?? (fitsWords ? titled : undefined);
  // Words in a language that she was not expected to bring are likely to be explained in her own.
  const hers = [likely.language, ofWords].includes(likely.hintLanguage)
    ? likelyLanguage(hints, usual)
    : likely.hintLanguage;
  const isExplained = ofWords && ofWords !== likely.language && hints.length > 0;
  const { language = ofWords, hintLanguage = ofHints ?? (isExplained ? hers : undefined) } = asRead(
    statedLanguages(table, chosen),
  );
  return asRead(likelyWith({ language, hintLanguage }));
}
