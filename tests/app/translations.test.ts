import { readdirSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '@/shared/i18n/languages';
import { catalogueOf } from '../support/messages';

/** A compiled message's placeholders, those inside its plurals too, as `[name, type, forms]`. */
function placeholdersIn(tokens) {
  return [tokens]
    .flat()
    .filter(Array.isArray)
    .flatMap((one) => [one, ...Object.values(one[2] ?? {}).flatMap(placeholdersIn)]);
}
const namesIn = (tokens) => [...new Set(placeholdersIn(tokens).map(([name]) => name))].sort();
const pluralsIn = (tokens) => placeholdersIn(tokens).filter(([, type]) => type === 'plural');
const showsCount = (form, name) => [form].flat().includes('#') || namesIn(form).includes(name);

const COUNTS = Array.from({ length: 125 }, (_, count) => count);

/** What is wrong with a translation, for any whole number. Up to two may be spelt out. */
function faultsOf(message, translation, language) {
  const [english, own] = [message, translation].map((text) => compileMessageOrThrow(text));
  if (String(namesIn(own)) !== String(namesIn(english))) return ['other placeholders'];
  const rules = new Intl.PluralRules(language);
  const faults = pluralsIn(own).flatMap(([name, , forms]) => {
    const source = pluralsIn(english).find(([other]) => other === name)?.[2].other;
    const rest = namesIn(forms.other).filter((other) => other !== name);
    return COUNTS.flatMap((count) => {
      const category = rules.select(count);
      const form = forms[count] ?? forms[category];
      if (form === undefined) return `no ${category}`;
      const needsCount = count > 2 && source && showsCount(source, name);
      const isWhole = rest.every((other) => namesIn(form).includes(other));
      return isWhole && (!needsCount || showsCount(form, name)) ? [] : `short ${category}`;
    });
  });
  return [...new Set(faults)];
}

test.each([
  ['de', '{n, plural, one {# Wort für {who}} other {# Wörter für {who}}}', []],
  ['de', '{n, plural, one {# Wort} other {# Wörter}}', ['other placeholders']],
  ['de', '{n, plural, one {# Wort} other {# Wörter für {who}}}', ['short one']],
  ['uk', '{who}: {n, plural, one {# слово} few {# слова} other {# слів}}', ['no many']],
  ['uk', '{who}: {n, plural, one {слово} few {# a} many {# b} other {# c}}', ['short one']],
  ['ar', '{who} {n, plural, =0 {a} one {b} two {c} few {# d} many {# e} other {# f}}', []],
])('in %s, %s has the faults %j', (language, translation, faults) => {
  const message = '{n, plural, one {# word} other {# words}} for {who}';
  expect(faultsOf(message, translation, language)).toEqual(faults);
});

test('each language has a catalogue, and each catalogue a language', () => {
  expect(readdirSync('src/locales').sort()).toEqual(LANGUAGES.map((code) => `${code}.po`).sort());
});

const english = catalogueOf('en');

// Its values are isolated where directions meet, and would then match no case.
test('no message selects by a text', () => {
  expect(Object.values(english).filter(({ message }) => /, select,/.test(message))).toEqual([]);
});

describe.each(LANGUAGES)('%s', (language) => {
  const catalogue = catalogueOf(language);
  const translated = Object.values(catalogue).filter(({ translation }) => translation);

  test('has every message, and no other', () => {
    const missing = Object.keys(english).filter((id) => !catalogue[id]?.translation);
    expect(missing.map((id) => english[id].message)).toEqual([]);
    expect(Object.keys(catalogue).filter((id) => !english[id])).toEqual([]);
  });

  test('has every placeholder and every plural form', () => {
    const faults = translated.flatMap(({ message, translation }) =>
      faultsOf(message, translation, language).map((fault) => `${fault}: ${translation}`),
    );
    expect(faults).toEqual([]);
  });
});

test.each(LANGUAGES.slice(1))('%s has no English sentence left in it', (language) => {
  const copied = Object.values(catalogueOf(language))
    .filter(({ message, translation }) => message === translation)
    .map(({ message }) => message);
  expect(copied.filter((text) => text !== 'Neon Recess' && /\p{L} \p{L}/u.test(text))).toEqual([]);
});
