import { expect, test } from 'vitest';
import { cardsFor } from '@/engine/questions/questions';
import { FIRST_WORDS, translate } from '@/records/packs/first-words';
import { languageNamed } from '@/records/packs/reader/vocabulary';
import { LANGUAGE_FACTS, LANGUAGES } from '@/shared/i18n/languages';

const { entries } = FIRST_WORDS;

test('the first words are 60, each with a picture of its own', () => {
  expect(new Set(entries.map(({ picture }) => picture)).size).toBe(60);
});

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  'in %s, each has a hint of its own that can be shown, and a column that a teacher can choose',
  (language) => {
    const own = entries.map((entry) => ({ ...entry, hint: translate(entry.hint, language) ?? '' }));
    const shown = cardsFor({ ...FIRST_WORDS, entries: own }, 'recall').flatMap(
      ({ hint }) => hint ?? [],
    );
    expect(new Set(shown).size).toBe(60);
    const column = LANGUAGE_FACTS[language].name;
    expect(entries.map(({ otherHints }) => otherHints?.[column])).toEqual(shown);
    expect(languageNamed(column)).toBe(language);
  },
);

test('an English reader, and any other hint, are left alone', () => {
  expect(translate('Use your ears.', 'en')).toBeUndefined();
  expect(translate('It purrs.', 'ar')).toBeUndefined();
});
