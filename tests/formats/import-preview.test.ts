import { expect, test } from 'vitest';
import { newPerson, shownName, splitName } from '../../src/engine/people';
import { joinHauls } from '../../src/formats/import/haul';
import { placePhoto, preview } from '../../src/formats/import/preview';
import { nameFromFile } from '../../src/formats/photos/names';
import { findRoster } from '../../src/formats/roster/roster';

const list = (id, ...lines) => ({
  lists: [{ id, file: `${id}.csv`, roster: findRoster(lines.map((line) => line.split(','))) }],
});
const photos = (...paths) => ({
  photos: paths.map((path) => ({
    id: path,
    path,
    photo: { id: path },
    name: nameFromFile(path),
    caption: [],
  })),
});
const known = (name, more = {}) => newPerson(name, { ...splitName(name), photoId: 'old', ...more });
const outcome = ({ people, unplaced }) => [
  ...people.map((one) => `${shownName(one)}=${one.photoId}`),
  ...unplaced.map(({ id }) => `?${id}`),
];

test.each([
  [
    'photos name their people',
    [],
    [photos('Ana Ruiz.jpg', 'IMG_0042.jpg')],
    ['Ana Ruiz=Ana Ruiz.jpg', '?IMG_0042.jpg'],
  ],
  [
    'a second photo of a name is asked about',
    [],
    [photos('Ana.jpg', 'Ana (1).jpg')],
    ['Ana=Ana.jpg', '?Ana (1).jpg'],
  ],
  [
    'a photo that is on no list is asked about',
    [],
    [list('a', 'Name', 'Ana Ruiz'), photos('Bo Li.jpg')],
    ['Ana Ruiz=null', '?Bo Li.jpg'],
  ],
  [
    'namesakes are not guessed between',
    [],
    [list('a', 'Name,ID', 'Ana Ruiz,1001', 'Ana Ruiz,1002'), photos('Ana Ruiz.jpg')],
    ['Ana Ruiz=null', 'Ana Ruiz=null', '?Ana Ruiz.jpg'],
  ],
  [
    'a teacher’s photo leaves with the teacher',
    [],
    [list('a', 'Name,Role', 'Ana Ruiz,Student', 'Bo Li,Teacher'), photos('Bo Li.jpg')],
    ['Ana Ruiz=null'],
  ],
  [
    'the same list twice is one class',
    [],
    [list('a', 'Name', 'Ana Ruiz'), list('b', 'Name', 'Ruiz Ana')],
    ['Ruiz Ana=null'],
  ],
  [
    'a new name under a known ID updates',
    [known('Ana Ruiz', { schoolId: '01001' })],
    [list('a', 'Name,ID', 'Ana Vega,1001')],
    ['Ana Vega=old'],
  ],
  [
    'a known name under another ID is someone else',
    [known('Ana Ruiz', { schoolId: '1001' })],
    [list('a', 'Name,ID', 'Ana Ruiz,1002')],
    ['Ana Ruiz=old', 'Ana Ruiz=null'],
  ],
  [
    'a row number is no ID',
    [known('Ana Ruiz', { schoolId: '1' })],
    [list('a', 'Name,ID', 'Bo Li,1')],
    ['Ana Ruiz=old', 'Bo Li=null'],
  ],
  [
    'a preferred name outlasts a list',
    [known('Robert Li', { preferred: 'Bob' })],
    [list('a', 'Name', 'Robert Li')],
    ['Bob Li=old'],
  ],
  [
    'a new photo replaces the old',
    [known('Ana Ruiz')],
    [photos('ruiz_ana.jpg', 'Bo Ruiz.jpg')],
    ['Ana Ruiz=ruiz_ana.jpg', 'Bo Ruiz=Bo Ruiz.jpg'],
  ],
  [
    'an index names numbered photos',
    [],
    [
      photos('001.jpg'),
      { index: [{ file: '001.jpg', id: '', given: 'Ana', family: 'Ruiz', group: '7' }] },
    ],
    ['Ana Ruiz=001.jpg'],
  ],
])('%s', (_, existing, hauls, expected) => {
  expect(outcome(preview(existing, joinHauls(...hauls), {}))).toEqual(expected);
});

test('a placed photo has one owner, and frees the one that it replaces', () => {
  const haul = joinHauls(
    list('a', 'Name', 'Ana Ruiz', 'Bo Li'),
    photos('Ana Ruiz.jpg', 'IMG_1.jpg'),
  );
  const edits = placePhoto(placePhoto({}, 'IMG_1.jpg', 'a-1'), 'IMG_1.jpg', 'a-0');
  expect(outcome(preview([], haul, edits))).toEqual([
    'Ana Ruiz=IMG_1.jpg',
    'Bo Li=null',
    '?Ana Ruiz.jpg',
  ]);
});
