import { readFileSync } from 'node:fs';
import { WORD_LANGUAGES, type WordLanguage } from '../../src/engine/languages.ts';
import { CATEGORIES, LEVELS } from '../../src/engine/settings.ts';

const SPARES = 3;

/** What is built into the code. Only the English words travel with the first screen. */
export function spareWordDefinitions(): Record<string, Record<string, string>> {
  return {
    SPARE_WORDS: spareWordsByList(['en']),
    OTHER_SPARE_WORDS: spareWordsByList(WORD_LANGUAGES.filter((language) => language !== 'en')),
  };
}

/** The first few words of every bundled list, by its name. */
function spareWordsByList(languages: WordLanguage[]): Record<string, string> {
  const names = languages.flatMap((language) =>
    CATEGORIES.flatMap((category) => LEVELS.map((level) => `${language}/${category}-${level}`)),
  );
  return Object.fromEntries(
    names.map((name) => {
      const list = JSON.parse(readFileSync(`public/word-lists/${name}.json`, 'utf8')) as {
        word: string;
      }[];
      return [
        name,
        list
          .slice(0, SPARES)
          .map(({ word }) => word)
          .join(' '),
      ];
    }),
  );
}
