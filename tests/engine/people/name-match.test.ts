import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeName } from '@/engine/people/name-match';
import { newPerson, shownName, splitName } from '@/engine/people/people';

const named = (name, more = {}) => newPerson(name, { ...splitName(name), ...more });
const CLASS = {
  jose: named('José Muñoz Peña', { nickname: 'Pepe' }),
  mariana: named("Mariana O'Brien"),
  marina: named('Marina Smith-Jones'),
  otherMarina: named('Marina de la Cruz Vega'),
  bob: named('Robert Weiß', { preferred: 'Bob' }),
  li: named('李娜'),
  account: newPerson('account', { username: 'starfish7' }),
};

test.each([
  ['jose', ' jose ', 'right'],
  ['jose', 'JOSE  MUNOZ PENA', 'right'],
  ['jose', 'Muñoz Peña, José', 'right'],
  ['jose', 'José Muñoz'.normalize('NFD'), 'right'],
  ['jose', 'pepe', 'right'],
  ['jose', 'Muñoz', 'wrong'],
  ['jose', 'josu', 'wrong'],
  ['jose', 'jose munos', 'close'],
  ['jose', '   ', null],
  ['jose', '?', 'wrong'],
  ['mariana', 'Mariana O’Brien', 'right'],
  ['mariana', 'ana', 'wrong'],
  ['mariana', 'mairana', 'close'],
  ['mariana', 'marianna', 'close'],
  ['mariana', 'marina', 'wrong'],
  ['mariana', 'jose mariana marina', 'wrong'],
  ['marina', 'marina smith jones', 'right'],
  ['marina', 'marina', 'right'],
  ['otherMarina', 'marina', 'right'],
  ['otherMarina', 'marina de la cruz', 'right'],
  ['bob', 'bob weiss', 'right'],
  ['bob', 'robert', 'right'],
  ['bob', 'Robert Weiss', 'right'],
  ['marina', 'Marina Smith', 'right'],
  ['marina', 'Marina Jones', 'wrong'],
  ['li', '李娜', 'right'],
  ['li', '王伟', 'wrong'],
  ['account', 'Starfish7', 'right'],
])('%s typed as “%s” is %s', (who, typed, verdict) => {
  expect(judgeName(typed, CLASS[who], Object.values(CLASS))).toBe(verdict);
});

const whole = (given, family) => newPerson(given, { given, family });

test.each([
  [named('Sara Khan'), 'Sarah', [], 'close'],
  [named('Sarah Khan'), 'Sara', [], 'close'],
  [named('John Lee'), 'Jon', [], 'close'],
  [named('Jon Lee'), 'John', [], 'close'],
  [named('Ana Ruiz'), 'Anna', [], 'close'],
  [named('Ann Ruiz'), 'Anne', [], 'close'],
  [named('Ana Ruiz'), 'Anna', [named('Anna Berg')], 'wrong'],
  [named('Ana Ruiz'), 'Ava', [], 'wrong'],
  [named('Jan Ruiz'), 'Jane', [], 'wrong'],
  [whole('Juan Carlos', 'Pérez Gil'), 'Juan', [], 'right'],
  [whole('Juan Carlos', 'Pérez Gil'), 'Carlos Pérez', [], 'right'],
  [whole('Juan Carlos', 'Pérez Gil'), 'Juan Gil', [], 'wrong'],
  [whole('María José', 'García López'), 'María García', [], 'right'],
  [named('María José García López'), 'María García', [], 'right'],
  [whole('María del Carmen', 'Ruiz'), 'del', [], 'wrong'],
  [whole('Mary J.', 'Ruiz'), 'J', [], 'wrong'],
  ...[
    ['María García', 'wrong'],
    ['García, María', 'wrong'],
    ['Maria Garsia', 'wrong'],
    ['María', 'right'],
    ['María José García', 'right'],
    ['Maria Jose Garsia', 'close'],
  ].map(([typed, verdict]) => [
    whole('María José', 'García'),
    typed,
    [named('María García')],
    verdict,
  ]),
  [named('María García'), 'María García', [whole('María José', 'García')], 'right'],
  [named('María García'), 'Maria Garsia', [whole('María José', 'García')], 'close'],
  [named('María García'), 'Marie García', [named('Mario García')], 'wrong'],
  [named('Ana Ruiz'), 'Ana Ruis', [named('Ana Ruiz')], 'close'],
  [named('Ana Ruiz'), 'Ana', [named('Ana')], 'right'],
  [named('Elizabeth Taylor', { preferred: 'Liz' }), 'Elizabeth', [], 'right'],
  [named('Mary Smith-Jones'), 'Mary Smith', [], 'right'],
  [named('Mary Smith-Jones'), 'Mary Smith', [named('Mary Smith')], 'wrong'],
  [named('Omar Al-Hassan'), 'Omar Al', [], 'wrong'],
  [named('Mario Rossi'), 'Maria', [], 'close'],
  [named('Mario Rossi'), 'Maria', [whole('María José', 'García')], 'wrong'],
])('%#: $given $family', (person, typed, others, verdict) => {
  expect(judgeName(typed, person, [person, ...others])).toBe(verdict);
});

test('whatever a name is, typing it as it is shown is right', () => {
  const names = fc
    .string({ unit: 'grapheme', minLength: 1 })
    .map((name) => named(name))
    .filter(shownName);
  fc.assert(
    fc.property(
      names,
      (person) => void expect(judgeName(shownName(person), person, [person])).toBe('right'),
    ),
    { seed: 1 },
  );
});
