import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newPerson, type Person } from '@/engine/people/people';
import type { Candidate } from '@/records/classes/import/photos/lookup';
import { matchPhotos } from '@/records/classes/import/photos/match';
import type { IndexRow } from '@/records/classes/import/reading/findings';
import { hashEmail } from '@/records/classes/import/roster/email-hash';

function candidate(key: string, name: string, more: Partial<Person & Candidate> = {}): Candidate {
  const [given, family] = name.split('|');
  const { otherIds = [], photoFile = '', ...known } = more;
  return { key, person: newPerson(key, { given, family, ...known }), otherIds, photoFile };
}

const PEOPLE = [
  candidate('jose', 'José|Muñoz Peña', {
    schoolId: '0012345',
    username: 'jmunoz',
    emailHash: hashEmail('pepe@school.edu'),
    preferred: 'Pepe',
  }),
  candidate('liam', 'Liam|O’Brien', { schoolId: '42', otherIds: ['S-9001'] }),
  candidate('zoe', 'Zoë|Müller', { photoFile: 'pics/z1.jpg' }),
  candidate('sam-a', 'Sam|Lee', { schoolId: '70001', group: '5A' }),
  candidate('sam-b', 'Sam|Lee', { schoolId: '70002', group: '5B' }),
  candidate('wei', '伟|李'),
];

function match(paths: string[], rows: Partial<IndexRow>[] = [], people = PEOPLE) {
  const photos = paths.map((path) => ({ key: path, path, caption: [] }));
  const index = rows.map((row) => ({ file: '', id: '', given: '', family: '', group: '', ...row }));
  const found = matchPhotos(photos, people, index);
  return paths.map((path) => found.get(path) ?? null);
}

test.each([
  ['0012345.jpg', 'jose'],
  ['class/12345.JPG', 'jose'],
  ['photo_12345.jpg', 'jose'],
  ['JMunoz.png', 'jose'],
  ['Pepe@School.edu.jpg', 'jose'],
  ['Muñoz Peña, José.jpg', 'jose'],
  ['Jose\u0301-Mun\u0303oz-Pen\u0303a.jpg', 'jose'],
  ['pepe.munoz.pena.jpg', 'jose'],
  ['OBRIEN_LIAM (1).jpg', 'liam'],
  ['s9001.jpg', 'liam'],
  ['zoe_mueller.jpg', 'zoe'],
  ['export/pics/Z1.JPG', 'zoe'],
  ['Lee_Sam_70002.jpg', 'sam-b'],
  ['leesam_70002_88231_photo.jpg', 'sam-b'],
  ['李伟.jpg', 'wei'],
  ['Sam Lee.jpg', null],
  ['José.jpg', null],
  ['IMG_0042.jpg', null],
  ['photo 42.jpg', null],
  ['Liam OBrien 70001.jpg', null],
  ['Liam OBrien 99999.jpg', null],
  ['jmunoz@elsewhere.edu.jpg', null],
  ['.jpg', null],
])('%s goes to %s', (path, key) => {
  expect(match([path])).toEqual([key]);
});

test('of two photos for one person, only a better match is taken', () => {
  expect(match(['a/42.jpg', 'b/42.jpg'])).toEqual([null, null]);
  expect(match(['Liam OBrien.jpg', '42.jpg'])).toEqual([null, 'liam']);
});

test.each([
  ['by ID', [{ id: '12345' }], 'jose'],
  ['by name', [{ given: 'ZOE', family: 'MULLER' }], 'zoe'],
  ['by group, between namesakes', [{ given: 'Sam', family: 'Lee', group: '5b' }], 'sam-b'],
  ['to nobody, for a stranger', [{ id: '555' }], null],
  ['to nobody, when ID and name differ', [{ id: '42', given: 'Zoë', family: 'Müller' }], null],
  ['to nobody, when two rows differ', [{ id: '42' }, { id: '12345' }], null],
])("an index overrules a file's name: %s", (_, rows, key) => {
  const index = rows.map((row) => ({ ...row, file: '42.jpg' }));
  expect(match(['cd/42.jpg'], index)).toEqual([key]);
});

test('an index tells folders apart', () => {
  const index = [
    { file: 'A/1.jpg', id: '70001' },
    { file: 'B/1.jpg', id: '70002' },
  ];
  expect(match(['cd/B/1.jpg', 'cd/C/1.jpg', 'cd/A/1.jpg'], index)).toEqual([
    'sam-b',
    null,
    'sam-a',
  ]);
});

test.each([
  [['Muñoz Peña,', 'José', 'Biology'], 'jose'],
  [['Name: Liam O’Brien (he/him)'], 'liam'],
  [['Sam Lee', 'ID: 70001'], 'sam-a'],
  [['pepe@school.edu'], 'jose'],
  [['Sam Lee'], null],
  [['Room 42'], null],
  [['Zoë Müller', '70001'], null],
])('the caption %j goes to %s', (caption, key) => {
  const found = matchPhotos([{ key: 'photo', path: '', caption }], PEOPLE, []);
  expect(found.get('photo') ?? null).toBe(key);
});

test('matches 2,000 photos to 2,000 people', () => {
  const word = (at: number) => String(at).replace(/\d/g, (digit) => 'bcdfghjklñ'[+digit]);
  const people = Array.from({ length: 2000 }, (_, at) =>
    candidate(`${at}`, `José|Ma${word(at)}`, { schoolId: `${100_000 + at}` }),
  );
  const paths = people.map(({ person }) => `${person.family}_Jose_${person.schoolId}.jpg`);
  expect(match(paths.toReversed(), [], people)).toEqual(people.map(({ key }) => key).toReversed());
});

test('order never matters, and nobody gets two photos', () => {
  const part = fc.constantFrom('Sam', 'Lee', '70001', '42', 'liam', 'obrien', 'z1', 'jmunoz');
  const stem = fc.array(fc.oneof({ arbitrary: part, weight: 5 }, fc.string()), { maxLength: 3 });
  const paths = fc.uniqueArray(stem.map((parts) => `${parts.join('_')}.jpg`));
  fc.assert(
    fc.property(paths, (files) => {
      const found = match(files);
      expect(match(files.toReversed(), [], PEOPLE.toReversed())).toEqual(found.toReversed());
      const keys = found.filter(Boolean);
      expect(new Set(keys).size).toBe(keys.length);
    }),
    { numRuns: 300 },
  );
});
