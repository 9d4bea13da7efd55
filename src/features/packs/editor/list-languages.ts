import type { LanguageTag } from '@/engine/languages';
import type { PackEntry } from '@/engine/study/cards';
import { likelyLanguage, type Languages } from '@/records/packs/any-language';
import type { Pack } from '@/records/packs/pack-record';
import { languageOfArticles, languageOfTitle } from '@/records/packs/reader/vocabulary';
import { placesOf } from '@/records/packs/table/pack-table';
import {
  likelyLanguages,
  SAMPLE,
  scriptOf,
  statedLanguages,
  swappedLanguages,
} from './likely-languages';
import type { SeparateList } from './separate-lists';

/** A few entries show the script, which is found for every list at every keystroke. */
const FOR_SCRIPT = 10;

/** What a list's articles or its name say, where they say anything. */
function suggestedLanguages(
  name: string,
  entries: PackEntry[],
  expected: Languages,
  usual: LanguageTag,
): Partial<Languages> {
  const [words, hints] = [
    entries.map(({ word }) => word),
    entries.flatMap(({ hint }) => hint || []),
  ];
  const hintLanguage = languageOfArticles(hints, expected.hintLanguage);
  const titled = languageOfTitle(name);
  const titleFits =
    titled && titled !== hintLanguage && scriptOf(titled) === scriptOf(expected.language);
  const language = languageOfArticles(words, expected.language) ?? (titleFits ? titled : undefined);
  if (hintLanguage || hints.length === 0 || !language || language === expected.language)
    return { language, hintLanguage };

  // Words in a language that she was not expected to bring are likely to be explained in her own.
  const isOfWords = [expected.language, language].includes(expected.hintLanguage);
  return {
    language,
    hintLanguage: isOfWords ? likelyLanguage(hints, usual) : expected.hintLanguage,
  };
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
  function guess(entries: PackEntry[], stated: Partial<Languages>): Languages {
    const few = entries.slice(0, FOR_SCRIPT);
    const suggested = suggestedLanguages(
      name,
      entries,
      likelyLanguages(few, {}, packs, usual),
      usual,
    );
    const { language = suggested.language, hintLanguage = suggested.hintLanguage } = stated;
    return likelyLanguages(few, { language, hintLanguage }, packs, usual);
  }

  const entries = found.slice(0, SAMPLE).map(({ entry }) => entry);
  const stated = statedLanguages(table, chosen);
  const [wordAt = 0] = placesOf(table.columns, 'word');
  const [hintAt = Infinity] = placesOf(table.columns, 'hint');
  if (wordAt < hintAt) return guess(entries, stated);

  // Several lists are read with their answers first, so she has swapped these. The guess turns too.
  const asRead = entries.map(({ word, hint }) => ({ word: hint, hint: word }));
  return swappedLanguages(guess(asRead, swappedLanguages(stated)));
}
