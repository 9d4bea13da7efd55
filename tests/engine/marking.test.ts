import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAnswer, withoutArticle } from '@/engine/marking';
import { keysToCopy } from '@/engine/spelling';

const [FORGIVING, CAPITALS] = [{ anyAccents: true }, { capitalsCount: true }];

test.each([
  ['fr', 'Quelle heure est-il ?', 'quelle heure est-il?', true],
  ['fr', 'oui, merci !', 'oui,merci', true],
  ['es', '¡Qué frío!', 'qué frío', true],
  ['es', 'hola, ¿qué tal?', 'hola qué tal', false],
  ['en', 'wait for it…', 'wait for it...', true],
  ['en', 'otter', '“otter.”', true],
  ['en', 'otter', "'otter'", true],
  ['en', "the girls'", 'the girls', false],
  ['en', 'isn’t', "isn't", true],
  ['en', "isn't", 'isnt', false],
  ['fr', 'un œuf', 'un oeuf', true],
  ['da', 'træ', 'trae', false],
  ['ja', '５円', '5円', true],
  ['en', 'H₂O', 'H2O', true],
  ['ru', 'соба́ка', 'собака', true],
  ['mk', 'ќерка', 'керка', false],
  ['en', '(to) swim', 'swim', true],
  ['en', '(to) swim', 'to swim', true],
  ['de', 'die Hand (¨-e)', 'die Hand', true],
  ['de', 'warten (+ Akk.)', 'warten', true],
  ['fr', 'joyeux(se)', 'joyeux', true],
  ['fr', 'joyeux(se)', 'joyeuxse', false],
  ['en', 'Ca(OH)2', 'Ca2', false],
  ['en', 'f(x)', 'f', false],
  ['en', '2(x + 1)', '2', false],
  ['en', '2(x + 1)', '2(x+1)', true],
  ['en', '2.5', '2.50', true],
  ['en', '2.5', '2,5', true],
  ['de', '2,5', '2.5', true],
  ['en', '0.5', '.5', true],
  ['en', '5', '.5', false],
  ['en', '2.5', '25', false],
  ['en', '100', '1', false],
  ['en', '1,500', '1500', true],
  ['en', '1,500', '1.5', false],
  ['de', '1.500', '1500', true],
  ['fr', '1 500', '1500', true],
  ['en', '3.0 m/s', '3m/s', true],
  ['en', '−12', '-12', true],
  ['en', '-12', '12', false],
  ['en', '12', '-12', false],
  ['en', '50%', '50', false],
  ['en', 'Cl-', 'Cl', false],
  ['en', '-ing', 'ing', true],
  ['en', 'm³', 'm3', false],
  ['en', 'm³', 'm^3', true],
  ['en', '½', '1/2', true],
  ['de', 'die Katze', 'der Katze', false],
  ['pl', 'żółty', 'zolty', true, FORGIVING],
  ['pl', 'żółty', 'zolty', false],
  ['nb', 'øye', 'oye', true, FORGIVING],
  ['es', 'niño', 'nino', false, FORGIVING],
  ['es', 'camión', 'camion', true, FORGIVING],
  ['pt', 'mãe', 'mae', true, FORGIVING],
  ['ru', 'мой', 'мои', false, FORGIVING],
  ['de', 'Essen', 'essen', true],
  ['de', 'Essen', 'essen', false, CAPITALS],
  ['de', 'Essen', 'ESSEN', false, CAPITALS],
  ['de', 'Essen', 'Essen!', true, CAPITALS],
  ['en', 'otter', '?', false],
])('%s: for %s, %s is %s', (language, answer, typed, isRight, rules = {}) =>
  expect(isAnswer(typed, answer, { language, ...rules })).toBe(isRight),
);

test.each([
  ['de', 'das Haus', 'Haus'],
  ['fr', 'l’école', 'école'],
  ['pt-BR', 'a casa', 'casa'],
  ['de', 'dasselbe', null],
  ['en', 'die hard', null],
])('%s: %s without its article is %s', (language, answer, noun) =>
  expect(withoutArticle(answer, language)).toBe(noun),
);

test('any answer can be copied with a plain keyboard and the keys that it is given', () =>
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.boolean(), (text, capitalsCount) => {
      const answer = `a${text}`.normalize();
      const left = keysToCopy(answer)
        .sort((a, b) => b.length - a.length)
        .reduce((rest, key) => rest.replaceAll(key, ''), answer);
      expect(left).toMatch(/^[\s!-~]*$/);
      expect(isAnswer(answer, answer, { language: 'en', capitalsCount })).toBe(true);
    }),
  ));
