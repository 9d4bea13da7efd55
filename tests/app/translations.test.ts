import { readdirSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { LANGUAGES } from '@/shared/i18n/languages';
import { catalogueOf } from '../support/messages';

/** The names of a compiled message's placeholders. */
function placeholdersIn(tokens) {
  return tokens
    .filter(Array.isArray)
    .flatMap(([name, , forms = {}]) => [
      name,
      ...Object.values(forms).filter(Array.isArray).flatMap(placeholdersIn),
    ]);
}
const placeholdersOf = (text) => [...new Set(placeholdersIn(compileMessageOrThrow(text)))].sort();

test('each language has a catalogue, and each catalogue a language', () => {
  expect(readdirSync('src/locales').sort()).toEqual(LANGUAGES.map((code) => `${code}.po`).sort());
});

test.each(LANGUAGES)('no message in %s has lost or gained a placeholder', (language) => {
  const translated = Object.values(catalogueOf(language)).filter(({ translation }) => translation);
  expect(translated.length).toBeGreaterThan(0);
  for (const { message, translation } of translated)
    expect(placeholdersOf(translation), message).toEqual(placeholdersOf(message));
});

test('Spanish is complete', () => {
  const missing = Object.values(catalogueOf('es')).filter(({ translation }) => !translation);
  expect(missing.map(({ message }) => message)).toEqual([]);
});

test('Spanish has no English sentence left in it', () => {
  const copied = Object.values(catalogueOf('es'))
    .filter(({ message, translation }) => message === translation)
    .map(({ message }) => message);
  expect(copied.filter((message) => /\p{L} \p{L}/u.test(message))).toEqual(['Neon Recess']);
});
