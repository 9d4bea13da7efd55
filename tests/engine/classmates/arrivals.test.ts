import { expect, test } from 'vitest';
import { candidatesFor, withProfile } from '@/engine/classmates/arrivals';
import { newPerson, splitName } from '@/engine/people/people';

const named = (name, more) => newPerson(name, { ...splitName(name), ...more });
const LIST = ['Ana Ruiz', 'Ana Gil', 'José María Vega Paz', 'Siobhán Roy', '李娜'].map((name) =>
  named(name),
);

test.each([
  ['ana  RUIZ', '', ['Ana Ruiz']],
  ['Gil, Ana', '', ['Ana Gil']],
  ['Roy Siobhan', '', ['Siobhán Roy']],
  ['Siobahn Roy', '', ['Siobhán Roy']],
  ['Jose Vega', '', ['José María Vega Paz']],
  ['Anita Gil', 'Ana', ['Ana Gil']],
  ['李娜', '', ['李娜']],
  ['Ana', '', ['Ana Ruiz', 'Ana Gil']],
  ['Ana Torres', '', []],
  ['王伟', '', []],
])('a profile from %j, called %j, may be of %j', (name, preferred, ids) => {
  expect(candidatesFor(named(name, { preferred }), LIST).map(({ id }) => id)).toEqual(ids);
});

test('a profile leaves the list’s name, and whatever it does not give', () => {
  const listed = named('Siobhán Roy', { note: 'shiv-AWN', photoId: 'old', memo: 'Cello' });
  expect(withProfile(listed, named('Shiv R', { preferred: 'Shiv', photoId: 'new' }))).toEqual({
    ...listed,
    preferred: 'Shiv',
    photoId: 'new',
  });
});
