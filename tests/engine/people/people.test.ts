import { expect, test } from 'vitest';
import { newPerson, shownName, withShownName } from '@/engine/people/people';

const person = (given, family, preferred = '') => newPerson('id', { given, family, preferred });

test.each([
  ['Liz', 'Smith', 'Liz Smith'],
  ['Liz Smith', 'Smith', 'Liz Smith'],
  ['Liz Smith', 'SMITH', 'Liz SMITH'],
  ['Smith, Liz', 'Smith', 'Liz Smith'],
  ['Liz Smith', 'Smith-Jones', 'Liz Smith-Jones'],
  ['Pepe Munoz', 'Muñoz Peña', 'Pepe Muñoz Peña'],
  ['Liz de la Cruz', 'de la Cruz', 'Liz de la Cruz'],
  ['Wang Wei', 'Wang', 'Wei Wang'],
  ['Mary Beth', 'Smith', 'Mary Beth Smith'],
  ['María de Jesús', 'de la Cruz', 'María de Jesús de la Cruz'],
  ['Li', 'Li', 'Li Li'],
])(
  'a preferred name of “%s” with the family name %s is shown as %s',
  (preferred, family, shown) => {
    expect(shownName(person('Given', family, preferred))).toBe(shown);
  },
);

test.each([
  [['Elizabeth', 'Taylor', 'Liz'], 'Liz Tayler', ['Elizabeth', 'Tayler', 'Liz']],
  [['Elizabeth', 'Taylor', 'Liz'], 'Lizzie Taylor', ['Elizabeth', 'Taylor', 'Lizzie']],
  [['Elizabeth', 'Taylor', 'Liz'], 'Elizabeth Taylor', ['Elizabeth', 'Taylor']],
  [['Mary Ann', 'Smith'], 'Mary Ann Smyth', ['Mary Ann', 'Smyth']],
  [['Ruiz', 'Ana'], 'Ruiz, Ana', ['Ana', 'Ruiz']],
  [['', ''], 'Ana Ruiz', ['Ana', 'Ruiz']],
])('%j corrected to “%s” is %j', (before, name, after) => {
  expect(withShownName(person(...before), name)).toEqual(person(...after));
});
