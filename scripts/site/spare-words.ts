import { readFileSync } from 'node:fs';
import { WORD_LANGUAGES } from '../../src/engine/languages.ts';
import { CATEGORIES, LEVELS } from '../../src/engine/settings.ts';

const SPARES = 3;

/** The first few words of every bundled list, by its name, to be built into the code. */
export function spareWordsByList(): Record<string, string> {
  const names = WORD_LANGUAGES.flatMap((language) =>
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
