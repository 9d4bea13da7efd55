import { expect, test } from 'vitest';
import {
  candidatesFor,
  waitingProfiles,
  withoutLastEdit,
  withProfile,
} from '@/engine/classmates/profiles';
import { newClass, newPerson, splitName } from '@/engine/people/people';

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

test('a pupil’s edits wait as one profile, and are undone latest first', () => {
  const [listed, own, prank] = ['', 'Anita', 'Bum'].map((nickname) => named('Ana', { nickname }));
  const sent = named('Di');
  const edited = {
    ...newClass('7b', '7B', [prank, named('Bo')]),
    beforeEdits: [listed, own],
    arrivals: [sent],
  };
  expect(waitingProfiles(edited)).toEqual([{ profile: prank, before: own }, { profile: sent }]);
  const once = withoutLastEdit(edited, 'Ana');
  expect(waitingProfiles(once)[0]).toEqual({ profile: own, before: listed });
  expect(withoutLastEdit(once, 'Ana')).toMatchObject({ people: [listed, {}], beforeEdits: [] });
});
