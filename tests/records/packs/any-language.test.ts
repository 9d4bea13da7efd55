import { expect, test } from 'vitest';
import { languagesOf, namedLanguages } from '@/records/packs/any-language';

test.each([
  ['chat', 'cat', {}, 'en', 'en'],
  ['chat', 'cat', { language: 'fr' }, 'fr', 'fr'],
  ['chat', 'cat', { language: 'fr', hintLanguage: 'en' }, 'fr', 'en'],
  ['кіт', '', {}, 'uk', 'uk'],
  ['кіт', 'cat', {}, 'uk', 'en'],
  ['кіт', 'тварина', {}, 'uk', 'uk'],
  ['cat', 'кошка', {}, 'en', 'ru'],
  ['γάτα', '', {}, 'el', 'el'],
  ['猫', 'قطة', {}, 'zh', 'ar'],
  ['食べる', '', {}, 'ja', 'ja'],
])(
  '%s with the hint "%s" and %j chosen is in %s and %s',
  (word, hint, chosen, language, hintLanguage) => {
    expect(languagesOf([{ word, hint }], chosen, 'en')).toEqual({ language, hintLanguage });
  },
);

test('languages have names in the reader’s own, and one from a link is among them', () => {
  const names = namedLanguages('es', 'tlh');
  expect([names.get('uk'), names.get('tlh')]).toEqual(['Ucraniano', 'Klingon']);
});
