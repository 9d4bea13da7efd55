import { describe, expect, test } from 'vitest';
import { newPerson, shownName, splitName } from '@/engine/people/people';
import { placePhoto } from '@/records/classes/import/merging/edits';
import { preview } from '@/records/classes/import/merging/preview';
import { nameFromFile } from '@/records/classes/import/photos/names';
import { joinFindings } from '@/records/classes/import/reading/findings';
import { hashEmail } from '@/records/classes/import/roster/email-hash';
import { findRoster } from '@/records/classes/import/roster/roster';
import { withTeacherEdits } from '@/records/classes/teacher-edits';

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
const classOf = (people, overruled = [], sums = []) => ({ people, overruled, sums: new Map(sums) });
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
  ...[
    ['2', '1'],
    ['1002', '1001'],
  ].map(([id, other]) => [
    `ID ${id} does not join a sister and a brother`,
    [known('Elena Garcia', { schoolId: id })],
    [list('a', 'Name,ID', `Bo Li,${other}`, `Luis Garcia,${id}`)],
    ['Elena Garcia=old', 'Bo Li=null', 'Luis Garcia=null'],
  ]),
  ...['', '100'].map((start) => [
    `a list numbered afresh from ${start}1 doubles nobody, and its photos follow the new numbers`,
    ['Ana Ruiz', 'Elena Garcia', 'Bo Li'].map((name, at) =>
      known(name, { schoolId: `${start}${at + 1}` }),
    ),
    [
      list(
        'a',
        'Name,ID',
        `Bo Li,${start}1`,
        `Luis Garcia,${start}2`,
        `Elena Garcia,${start}3`,
        `Ana Ruiz,${start}4`,
      ),
      photos(`${start}2.jpg`),
    ],
    ['Ana Ruiz=old', 'Elena Garcia=old', 'Bo Li=old', `Luis Garcia=${start}2.jpg`],
  ]),
  [
    'surnames the other way round are someone else’s',
    [known('Ana García López')],
    [list('a', 'Name', 'Ana López García')],
    ['Ana García López=old', 'Ana López García=null'],
  ],
  [
    'and so they are under one row number',
    [known('Ana García López', { schoolId: '3' })],
    [list('a', 'Name,ID', 'Ana López García,3')],
    ['Ana García López=old', 'Ana López García=null'],
  ],
  [
    'and on a photo',
    [known('Ana García López')],
    [photos('Ana López García.jpg')],
    ['Ana García López=old', '?Ana López García.jpg'],
  ],
  [
    'a fuller name under a row number updates',
    [known('Ana García', { schoolId: '3' })],
    [list('a', 'Name,ID', 'Ana García López,3')],
    ['Ana García López=old'],
  ],
  [
    'a spelling is corrected under a known ID',
    [known('Jon Smyth', { schoolId: '1001' })],
    [list('a', 'Name,ID', 'John Smith,1001')],
    ['John Smith=old'],
  ],
  [
    'a shorter given name under a known ID updates',
    [known('Katherine Brown', { schoolId: '50012' })],
    [list('a', 'Name,ID', 'Kate Brown,50012')],
    ['Kate Brown=old'],
  ],
  [
    'and so does any given name, where others have kept their IDs',
    [known('Robert Brown', { schoolId: '50012' }), known('Bo Li', { schoolId: '50013' })],
    [list('a', 'Name,ID', 'Bob Brown,50012', 'Bo Li,50013')],
    ['Bob Brown=old', 'Bo Li=old'],
  ],
  [
    'a whole name as the preferred one is not doubled',
    [known('Elizabeth Smith', { schoolId: '50012' })],
    [list('a', 'First name,Last name,Preferred name', 'Elizabeth,SMITH,Liz Smith')],
    ['Liz SMITH=old'],
  ],
  [
    'a parent’s address does not join two children',
    [known('Elena Garcia', { emailHash: hashEmail('garcia@example.org') })],
    [list('a', 'Name,Email', 'Luis Garcia,garcia@example.org')],
    ['Elena Garcia=old', 'Luis Garcia=null'],
  ],
  [
    'nor twins whose names are a letter apart',
    [known('Mariana Garcia', { emailHash: hashEmail('garcia@example.org') })],
    [list('a', 'Name,Email', 'Mariano Garcia,garcia@example.org')],
    ['Mariana Garcia=old', 'Mariano Garcia=null'],
  ],
  [
    'an ID that two in the class share joins nobody',
    [known('Ana Ruiz', { schoolId: '9999' }), known('Bo Li', { schoolId: '9999' })],
    [list('a', 'Name,ID', 'Ana Vega,9999')],
    ['Ana Ruiz=old', 'Bo Li=old', 'Ana Vega=null'],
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
])('%s', (_, existing, all, expected) => {
  expect(outcome(preview(classOf(existing), joinFindings(...all), {}))).toEqual(expected);
});

test.each([
  ['gives', {}, 'Nita,she,AH-na'],
  ['replaces', { nickname: 'An', pronouns: 'they', note: 'ANN-a' }, 'Nita,she,AH-na'],
  ['with blanks keeps', { nickname: 'Nita', pronouns: 'she', note: 'AH-na' }, ',,'],
])('a later list %s a nickname, pronouns and how to say it', (_, had, cells) => {
  const found = joinFindings(
    list('a', 'Name,Nickname,Pronouns,Pronunciation', `Ana Ruiz,${cells}`),
  );
  expect(preview(classOf([known('Ana Ruiz', had)]), found, {}).people).toMatchObject([
    { nickname: 'Nita', pronouns: 'she', note: 'AH-na', photoId: 'old' },
  ]);
});

test('a placed photo has one owner, and frees the one that it replaces', () => {
  const found = joinFindings(
    list('a', 'Name', 'Ana Ruiz', 'Bo Li'),
    photos('Ana Ruiz.jpg', 'IMG_1.jpg'),
  );
  const edits = placePhoto(placePhoto({}, 'IMG_1.jpg', 'a-1'), 'IMG_1.jpg', 'a-0');
  expect(outcome(preview(classOf([]), found, edits))).toEqual([
    'Ana Ruiz=IMG_1.jpg',
    'Bo Li=null',
    '?Ana Ruiz.jpg',
  ]);
});

describe.each([
  ['a list and photos', [list('a', 'Name', 'Ana Ruiz', 'Bo Li', 'Cy Wu')]],
  ['photos alone', []],
])('adding %s again', (_, lists) => {
  const files = ['Ana Ruiz.jpg', 'Bo Li.jpg', 'Cy Wu.jpg'];
  const sums = [
    ...files.flatMap((file, at) => [
      [file, at],
      [`stored-${at}`, at],
    ]),
    ['better', 9],
  ];
  const imported = files.map((file, at) => known(file.slice(0, -4), { photoId: `stored-${at}` }));
  const [ana, bo, cy] = imported;

  test.each([
    ['changes nothing', imported, []],
    ['keeps a new name', [{ ...ana, given: 'Anita', family: 'Vega' }, bo, cy], []],
    ['keeps a better photo', [{ ...ana, photoId: 'better' }, bo, cy], []],
    ['keeps a photo away', [{ ...ana, photoId: null }, bo, cy], []],
    [
      'keeps swapped photos',
      [{ ...ana, photoId: bo.photoId }, { ...bo, photoId: ana.photoId }, cy],
      [],
    ],
    ['leaves out someone who was removed', [ana, bo], ['Cy Wu removed']],
  ])('%s', (_, edited, leftOut) => {
    const overruled = withTeacherEdits([], imported, edited, new Map(sums));
    const shown = preview(
      classOf(edited, overruled, sums),
      joinFindings(...lists, photos(...files)),
      {},
    );
    expect(shown).toMatchObject({ people: edited, changes: [], dropsPhotos: false });
    expect(shown.leftOut.map((row) => `${shownName(row.person)} ${row.leftOut}`)).toEqual(leftOut);
  });
});

test('a change says from what to what, and once refused leaves the person alone', () => {
  const ana = known('Ana Ruiz', { schoolId: '1001' });
  const found = joinFindings(list('a', 'Name,ID', 'Ana Vega,1001'));
  const change = { before: ana, after: { ...ana, family: 'Vega' } };
  expect(preview(classOf([ana]), found, {})).toMatchObject({
    people: [change.after],
    changes: [{ ...change, refused: false }],
  });
  expect(preview(classOf([ana]), found, { [ana.id]: { refused: true } })).toMatchObject({
    people: [ana],
    changes: [{ ...change, refused: true }],
  });
});

describe('a list of several groups, added to one class,', () => {
  const CLASS = ['Ana Ruiz', 'Bo Li', 'Cy Wu'];
  const inGroup = (group, names = CLASS) => names.map((name) => `${name},${group}`);
  const OTHERS = inGroup('8B', ['Eva Gil', 'Tom Hay']);
  const added = (group, lines, edits = {}) =>
    preview(
      classOf(CLASS.map((name) => known(name, { group }))),
      joinFindings(list('a', 'Name,Group', ...lines)),
      edits,
    );

  test.each([
    ['takes only its own', '8A', [...OTHERS, ...inGroup('8A'), 'Di Paz,8a'], ['Di Paz'], []],
    [
      'finds its group by its people',
      '',
      [...OTHERS, ...inGroup('8A'), 'Di Paz,8A'],
      ['Di Paz'],
      [],
    ],
    [
      'follows it into a new year',
      '8B',
      [...OTHERS, ...inGroup('9B'), 'Di Paz,9B'],
      ['Di Paz'],
      [],
    ],
    ['finds its newcomers among others', '8A', [...OTHERS, 'Di Paz,8A'], ['Di Paz'], CLASS],
    ['takes nobody if it is not there', '8A', [...OTHERS, 'Di Paz,8C'], [], CLASS],
    ['leaves out a namesake', '8A', ['Bo Li,8B', ...OTHERS, ...inGroup('8A')], [], []],
    [
      'sees who has moved out',
      '8A',
      ['Ana Ruiz,8A', 'Bo Li,8A', 'Cy Wu,8B', ...OTHERS],
      [],
      ['Cy Wu'],
    ],
    [
      'keeps a class that is drawn from all of them',
      '',
      ['Ana Ruiz,8A', 'Di Paz,8A', 'Bo Li,8B', ...OTHERS, 'Cy Wu,8C', 'Max Roe,8C'],
      [],
      [],
    ],
  ])('%s', (_, group, lines, newcomers, unlisted) => {
    const shown = added(group, lines);
    expect(shown.people.map(shownName)).toEqual([...CLASS, ...newcomers]);
    expect(shown.unlisted.map(shownName)).toEqual(unlisted);
    expect(new Set(shown.leftOut.map(({ leftOut }) => leftOut))).toEqual(new Set(['other-group']));
  });

  test('lets one of the others be brought back', () => {
    const { people } = added('8A', [...OTHERS, ...inGroup('8A')], { 'a-1': { included: true } });
    expect(people.map(shownName)).toEqual([...CLASS, 'Tom Hay']);
  });

  test('is no different as the index of a photographer’s disc', () => {
    const index = [...inGroup('8A', ['Ana Ruiz', 'Di Paz']), ...OTHERS].map((line, at) => {
      const [given, family, group] = line.split(/[ ,]/);
      return { file: `00${at}.jpg`, id: '', given, family, group };
    });
    const found = joinFindings(photos(...index.map(({ file }) => file)), { index });
    expect(outcome(preview(classOf([known('Ana Ruiz')]), found, {}))).toEqual([
      'Ana Ruiz=000.jpg',
      'Di Paz=001.jpg',
    ]);
  });
});

test.each([
  ['is missing from the list', ['Ana Ruiz,Active']],
  ['is marked as gone', ['Ana Ruiz,Active', 'Bo Li,Withdrawn']],
])('someone who %s is pointed out, and stays until removed', (_, lines) => {
  const [ana, bo] = [known('Ana Ruiz'), known('Bo Li')];
  const shown = (edits) =>
    preview(classOf([ana, bo]), joinFindings(list('a', 'Name,Status', ...lines)), edits);
  expect(shown({})).toMatchObject({ people: [ana, bo], unlisted: [bo] });
  expect(shown({ [bo.id]: { included: false } })).toMatchObject({ people: [ana], unlisted: [] });
});

test('correcting a name as it is shown keeps the given name behind it', () => {
  const found = joinFindings(
    list('a', 'First name,Last name,Preferred name', 'Elizabeth,Tayler,Liz'),
  );
  expect(preview(classOf([]), found, { 'a-0': { name: 'Liz Taylor' } }).people).toMatchObject([
    { given: 'Elizabeth', preferred: 'Liz', family: 'Taylor' },
  ]);
});

test.each([
  ['keeps the photo that fitted the old one', 'Ana Ruiz.jpg'],
  ['finds the photo that fits the new one', 'Anita Vega.jpg'],
])('correcting a name %s', (_, photo) => {
  const found = joinFindings(list('a', 'Name', 'Ana Ruiz'), photos(photo));
  const shown = preview(classOf([]), found, { 'a-0': { name: 'Anita Vega' } });
  expect(outcome(shown)).toEqual([`Anita Vega=${photo}`]);
});
