import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shownName } from '../../../../../src/engine/classmates/people';
import { hashEmail } from '../../../../../src/games/classmates/import/roster/email-hash';
import { listedPeople } from '../../../../../src/games/classmates/import/roster/listed-people';
import { findRoster, LIST_LIMIT } from '../../../../../src/games/classmates/import/roster/roster';
import { readTable } from '../../../../../src/shared/tables/read-table';
import { mutated, noneIfRefused } from '../../../../shared/tables/mutated';
import { workbook } from '../../../../shared/tables/workbook';
import { EXPORTS, HAND_MADE, PUPILS } from './lists';

const fixture = (name) => readFileSync(`tests/fixtures/rosters/${name}`);
const roster = async (content) => findRoster(await readTable(new Blob([content]), LIST_LIMIT));
const listed = async (content) => listedPeople(await roster(content));
const names = async (content) =>
  (await listed(content)).filter(({ leftOut }) => !leftOut).map(({ person }) => shownName(person));

const EXPECTED = JSON.parse(fixture('expected.json').toString());

test.each(Object.keys(EXPECTED))('reads %s', async (name) => {
  expect(await names(fixture(name))).toEqual(EXPECTED[name]);
});

test.each(Object.entries({ ...EXPORTS, ...HAND_MADE }))('reads %s', async (_, text) => {
  expect(await names(text)).toEqual(PUPILS);
});

test.each([
  ['Primer apellido;Segundo apellido;Nombre\nGil;de la Paz;Ana', ['Ana Gil de la Paz']],
  ['Apellidos y nombre\nde la Paz Gil Ana María', ['Ana María de la Paz Gil']],
  ['Name\n"King, Jr., Theo"\n"Ward, Eli, III"', ['Theo King Jr.', 'Eli Ward III']],
  ['Student,Preferred Name\n"Hale, Robert",Bo\n"Roy, Ann",', ['Bo Hale', 'Ann Roy']],
  ['First,Last,Preferred name\nRobert,Hale,Bo Hale', ['Bo Hale']],
  ['First name,Last name\nMARY,mcDONALD\nCher,\n,Suharto', ['MARY mcDONALD', 'Cher', 'Suharto']],
  ['Name\n王小明\nمحمد علي\nОля Коваль', ['王小明', 'محمد علي', 'Оля Коваль']],
  ['Ana\nBen\nAna', ['Ana', 'Ben', 'Ana']],
  ['Biology 101\nAna 2', ['Ana 2']],
  ['Nombre,Apellidos\nEstudiante,de prueba\nAna,Gil', ['Ana Gil']],
  ['Otters,,\nNo., Surname,Forename,Notes\n1,Gil,Ana,new', ['Ana Gil']],
  ['Kofi Boateng', ['Kofi Boateng']],
  ['Boateng, Kofi', ['Kofi Boateng']],
  ['Username,Score\n#kboat,3\n#ylind,4', ['kboat', 'ylind']],
  [
    'First name,Last name\nDemi,Testa\nJo,Null\nAl,Teacher\nMedia,Karim',
    ['Demi Testa', 'Jo Null', 'Al Teacher', 'Media Karim'],
  ],
  ['Name,ID\nAna Gil,1.23E+11\nBo Roy,1.23E+11', ['Ana Gil', 'Bo Roy']],
  ['Name,Group,No.\nAna Gil,A,1\nBo Roy,B,1', ['Ana Gil', 'Bo Roy']],
  [
    'Name,ID\nAna Gil,0\nBo Roy,0\nCy Orr,N/A\nDi Poe,N/A',
    ['Ana Gil', 'Bo Roy', 'Cy Orr', 'Di Poe'],
  ],
  ['Date,Amount\n2026-01-01,4\n2026-01-02,5', []],
  ['First name,Last name', []],
])('finds the names in %j', async (text, expected) => {
  expect(await names(text)).toEqual(expected);
});

test('says why each row is left out', async () => {
  const rows = [
    ['Ana Gil,1001,ana@example.org,student,', null],
    ['Ana Gil,1002,,student,', null],
    ['Anita Gil,1001,,student,', 'duplicate'],
    ['A. Gil,1003,ANA@example.org,student,', 'duplicate'],
    [',1004,,student,', 'no-name'],
    ['Class average,,,,', 'not-a-person'],
    ['Estudiante de prueba,1005,,student,', 'test-account'],
    ['Lee Moss,1006,,student,deleted', 'deleted'],
    ['Dana Hale,1007,,Non-editing teacher,', 'staff'],
    [`${'é'.repeat(80)},1008,,student,`, null],
    [`${'é'.repeat(81)},1009,,student,`, 'name-too-long'],
  ];
  const people = await listed(
    ['Name,ID,Email,Role,Status', ...rows.map(([row]) => row)].join('\n'),
  );
  expect(people.map(({ line, leftOut }) => [line, leftOut])).toEqual(
    rows.map(([, why], at) => [at + 2, why]),
  );
});

test('keeps nothing private, and an address only as a hash', async () => {
  const [ana] = await listed(
    'ID,SIS User ID,Name,Login,Class,Photo,Address,Password\n55,#0042,Ana Gil,ana@example.org,5B,a.jpg,1 Elm St,secret',
  );
  expect(ana).toEqual({
    line: 2,
    person: {
      given: 'Ana',
      family: 'Gil',
      preferred: '',
      nickname: '',
      note: '',
      username: 'ana',
      schoolId: '0042',
      group: '5B',
      emailHash: hashEmail(' Ana@Example.org'),
    },
    otherIds: ['55'],
    photoFile: 'a.jpg',
    leftOut: null,
  });
  expect(ana.person.emailHash).toMatch(/^[\da-f]{16}$/);
});

test('follows meanings that the user has changed', async () => {
  const found = await roster('First,Last\nGil,Ana');
  const [{ person }] = listedPeople({ ...found, meanings: ['family', 'given'] });
  expect(shownName(person)).toBe('Ana Gil');
});

const LIST = {
  rows: [['Class 5B'], [], ['ID', 'Surname', 'Forename'], [202600000417, 'Gil', 'Ana']],
};
const COVER = {
  rows: [['Hill School'], ['Teacher', 'Dana Hale'], ['Read me'], ['Fill in the next sheet.']],
};

test('takes the first sheet that has a class on it', async () => {
  const book = workbook(COVER, LIST, { rows: [['Name'], ['Bo Roy'], ['Cy Orr']] });
  expect(await listed(book)).toMatchObject([
    { line: 4, person: { given: 'Ana', schoolId: '202600000417' } },
  ]);
  expect(await names(workbook(COVER, { rows: PUPILS.map((name) => [name]) }))).toEqual(PUPILS);
});

test('takes 2,000 people and no more', async () => {
  const list = (length) =>
    `Name,ID\n${Array.from({ length }, (_, at) => `Ana Gil,${at + 1}`).join('\n')}`;
  expect(await names(`${list(2000)}\nClass average,`)).toHaveLength(2000);
  await expect(names(list(2001))).rejects.toMatchObject({ reason: 'too-many-people' });
  await expect(names('Al\n'.repeat(1e6))).rejects.toMatchObject({ reason: 'too-many-people' });
});

test.each(['', ' \n\n', ',,\n,,'])('refuses the empty list %j', async (text) => {
  await expect(names(text)).rejects.toMatchObject({ reason: 'no-names' });
});

test('a damaged list gives tidy names or a refusal', async () => {
  const samples = [
    ...Object.keys(EXPECTED).map(fixture),
    ...Object.values({ ...EXPORTS, ...HAND_MADE }),
    workbook(COVER, LIST),
  ];
  await fc.assert(
    fc.asyncProperty(mutated(samples), async (file) => {
      for (const name of await names(file).catch(noneIfRefused))
        expect(name).toMatch(/^\S(\P{Cc}*\S)?$/u);
    }),
    { numRuns: 500 },
  );
});
