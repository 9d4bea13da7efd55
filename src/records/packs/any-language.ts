import type { LanguageTag } from '@/engine/languages';
import { keyRows, suitsKeys } from '@/engine/letters';
import type { PackEntry } from '@/engine/study/cards';

/** The languages that can be chosen. A link or a backup may bring any other. */
const TAGS =
  `af am ar az be bg bn br bs ca cs cy da de el en eo es et eu fa fi fil fo fr fy ga gd gl gu ha
  haw he hi hr ht hu hy id ig is it ja ka kk km kn ko ku ky la lb lo lt lv mi mk ml mn mr ms mt my nb ne
  nl pa pl ps pt qu ro ru si sk sl sm so sq sr sr-Latn sv sw ta te th ti tr uk ur uz vi xh yi yo zh
  zh-Hant zu`.split(/\s+/);

/** Japanese comes before Chinese, whose characters it shares. */
const BY_SCRIPT = Object.entries({
  ja: /[\p{sc=Hira}\p{sc=Kana}]/u,
  zh: /\p{sc=Han}/u,
  ko: /\p{sc=Hang}/u,
  ar: /\p{sc=Arab}/u,
  he: /\p{sc=Hebr}/u,
  hi: /\p{sc=Deva}/u,
  th: /\p{sc=Thai}/u,
  el: /\p{sc=Grek}/u,
});
const CYRILLIC = ['ru', 'uk', 'bg', 'sr', 'mk', 'be'];

/** A language's name in the reader's own, as it stands in a sentence. */
export function languageName(tag: LanguageTag, reader: LanguageTag): string {
  return new Intl.DisplayNames(reader, { type: 'language' }).of(tag) ?? tag;
}

/** Each tag with its name, in the reader's alphabetical order. */
export function namedLanguages(reader: LanguageTag, chosen: LanguageTag): Map<LanguageTag, string> {
  const names = new Intl.DisplayNames(reader, { type: 'language', fallback: 'none' });
  const named = [...new Set([...TAGS, chosen])].flatMap((tag): [LanguageTag, string][] => {
    const name = names.of(tag) ?? (tag === chosen ? tag : '');
    return name ? [[tag, name.charAt(0).toUpperCase() + name.slice(1)]] : [];
  });
  return new Map(named.sort(([, a], [, b]) => a.localeCompare(b, reader)));
}

/** Until someone chooses, words that `usual` cannot spell go by their script. */
export function likelyLanguage(all: string[], usual: LanguageTag): LanguageTag {
  const words = all.slice(0, 200);
  if (words.filter((word) => suitsKeys(word, usual)).length * 2 >= words.length) return usual;
  const text = words.join('').toUpperCase();
  const letters = [...new Set(text.match(/\p{sc=Cyrl}/gu))];
  const fitsKeys = (tag: LanguageTag): boolean => {
    const keys = keyRows(tag, 'alphabetical').flat();
    return letters.every((letter) => keys.includes(letter));
  };
  if (letters.length > 0) return CYRILLIC.find(fitsKeys) ?? 'ru';
  return BY_SCRIPT.find(([, script]) => script.test(text))?.[0] ?? usual;
}

/** Those of a pack's words and of its hints. */
export type Languages = Record<'language' | 'hintLanguage', LanguageTag>;

/** Fills in what has not been chosen. Hints are in the words' language unless their script differs. */
export function languagesOf(
  entries: PackEntry[],
  chosen: Partial<Languages>,
  usual: LanguageTag,
): Languages {
  const guess = (texts: string[]): LanguageTag => likelyLanguage(texts, usual);
  const ofWords = guess(entries.map(({ word }) => word));
  const ofHints = guess(entries.flatMap(({ hint }) => hint || []));
  const language = chosen.language ?? ofWords;
  const isOneScript =
    [ofWords, ofHints].every((tag) => CYRILLIC.includes(tag)) || ofWords === ofHints;
  const isOther = !isOneScript && entries.some(({ hint }) => hint);
  return { language, hintLanguage: chosen.hintLanguage ?? (isOther ? ofHints : language) };
}
