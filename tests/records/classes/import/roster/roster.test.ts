import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shownName } from '@/engine/people/people';
import { hashEmail } from '@/records/classes/import/roster/email-hash';
import { listedPeople } from '@/records/classes/import/roster/listed-people';
import { findRoster, LIST_LIMIT } from '@/records/classes/import/roster/roster';
import { readTable } from '@/shared/tables/read-table';
import { mutated, noneIfRefused } from '../../../../shared/tables/mutated';
import { workbook } from '../../../../shared/tables/workbook';
import { EXPORTS, HAND_MADE, PUPILS } from './lists';
import { OTHER_LANGUAGES, TEMPLATES } from './wordings';

const fixture = (name) => readFileSync(`tests/fixtures/rosters/${name}`);
const roster = async (content) =>
  findRoster((await readTable(new Blob([content]), LIST_LIMIT, 'en')).table);
const listed = async (content) => listedPeople(await roster(content));
const names = async (content) =>
  (await listed(content)).filter(({ leftOut }) => !leftOut).map(({ person }) => shownName(person));

const EXPECTED = JSON.parse(fixture('expected.json').toString());

test.each(Object.keys(EXPECTED))('reads %s', async (name) => {
  expect(await names(fixture(name))).toEqual(EXPECTED[name]);
});

test.each([
  ['番号,生徒\n1,山田 花\n2,川口 空', ['山田 花', '川口 空']],
  ['姓名,性别\n陈小雨,女\n刘洋,男', ['陈小雨', '刘洋']],
  ['번호,학생,성별\n1,최하늘,여\n2,정우진,남', ['최하늘', '정우진']],
  ['Фамилия;Имя;Отчество\nОрлов;Глеб;Ильич', ['Глеб Орлов']],
  ['Seznam\n\nPříjmení;Jméno\nMalý;Vít', ['Vít Malý']],
  ['Imię i nazwisko\nOla Bąk\nStaś Lis', ['Ola Bąk', 'Staś Lis']],
  ['Oppilas,Luokka\nAino Aho,5A\nEino Oja,5A', ['Aino Aho', 'Eino Oja']],
  ['Mwanafunzi,Barua pepe\nJuma Ali,j@x.org\nZuri Moyo,z@x.org', ['Juma Ali', 'Zuri Moyo']],
  ['Lunch,Please enter your full name\nRice,Kemi Obi\nFish,Per Lind', ['Kemi Obi', 'Per Lind']],
])('guesses the names in %j, and lists its header as left out', async (text, expected) => {
  expect(await roster(text)).toMatchObject({ isGuess: true });
  expect(await names(text)).toEqual(expected);
  expect((await listed(text))[0].leftOut).toBe('not-a-person');
});

test.each([
  ['Nom de famille*;Deuxième prénom;Premier prénom*\nFaure;Lou;Maé', ['Maé Faure']],
  ['Familienname*;Erster Vorname*;Zweiter Vorname\nKern;Ole;Jan', ['Ole Kern']],
  ['First name,Last name,ID\nText,Text,Number\nKemi,Obi,12', ['Kemi Obi']],
  ['Kemi Obi,absent\nPer Lind,12\nYuki Mori,14', ['Kemi Obi', 'Per Lind', 'Yuki Mori']],
  ['Adi Levi\nNimi Rao\nIme Udo', ['Adi Levi', 'Nimi Rao', 'Ime Udo']],
  ['番号,氏名,性別', []],
  ['Kemi Neve\nPer Lind', ['Kemi Neve', 'Per Lind']],
])('reads the pupils of %j', async (text, expected) => {
  expect(await names(text)).toEqual(expected);
});

const LISTS = { ...EXPORTS, ...HAND_MADE, ...OTHER_LANGUAGES, ...TEMPLATES };

test.each(Object.entries(LISTS))('reads %s', async (_, text) => {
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
  ['ROUX Inès\nDE LA TOUR Paul Émile', ['Inès ROUX', 'Paul Émile DE LA TOUR']],
  ['Classe de CM2\n\n1. N’DIAYE Awa\n2. SAINT-LÉGER Tao', ['Awa N’DIAYE', 'Tao SAINT-LÉGER']],
  ['Klasse 7b\nWEIß Jörg\nvan DIJK Sem\nMcKAY Ian', ['Jörg WEIß', 'Sem van DIJK', 'Ian McKAY']],
  ['Alunno;Classe\nDE LUCA Gian Maria;3A\nLI Wei;3A', ['Gian Maria DE LUCA', 'Wei LI']],
  ['Nom Prénom\nROUX VIDAL Inès\nBlanc Tao', ['Inès ROUX VIDAL', 'Tao Blanc']],
  ['ROUX;Maëlys\nBLANC;Tao', ['Maëlys ROUX', 'Tao BLANC']],
  ['ROUX Maëlys\t5B\nBLANC Tao\t5B', ['Maëlys ROUX', 'Tao BLANC']],
  ['ROUX, Inès\nBLANC Tao', ['Inès ROUX', 'Tao BLANC']],
  ['Inès ROUX\nTao BLANC', ['Inès ROUX', 'Tao BLANC']],
  ['INÈS ROUX\nTAO BLANC', ['INÈS ROUX', 'TAO BLANC']],
  ['KC Cole\nAna Gil', ['KC Cole', 'Ana Gil']],
  ['AJ Cole\nTJ Ward', ['AJ Cole', 'TJ Ward']],
  ['Roepnaam;Achternaam;Tussenvoegsel\nSem;Dijk;van\nIsa;Bos;', ['Sem van Dijk', 'Isa Bos']],
  ['Name;Vorname\nMartin;Martin\nVogt;Ida', ['Martin Martin', 'Ida Vogt']],
  ['Name;Vorname\nIda Vogt;Ida\nRoth Jo;Jo', ['Ida Vogt', 'Jo Roth']],
  ['Nom d’usage;Nom;Prénom\n;Roux;Tao\nVidal;Blanc;Lou', ['Tao Roux', 'Lou Blanc']],
  ['Naam;Tussenvoegsel;Voornaam\nDijk;van;Sem', ['Sem van Dijk']],
  ['Élèves\nROUX Tao\nBLANC Lou\n2 élèves', ['Tao ROUX', 'Lou BLANC']],
  ['Nickname,Score\nFizz,3\nBuzz,4', ['Fizz', 'Buzz']],
  ['Nia,Mensah\nKofi,Boateng', ['Nia Mensah', 'Kofi Boateng']],
  [
    'First name,Last name\nana maría,de la paz gil\nJo,Example\nThe Anh,Vo\nNia,Child\nWm.,St. John',
    ['ana maría de la paz gil', 'Jo Example', 'The Anh Vo', 'Nia Child', 'Wm. St. John'],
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
    ['ANA GIL,1001,,student,', 'duplicate'],
    ['Gil Ana,,ANA@example.org,student,', 'duplicate'],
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

test.each([
  ['a word among numbers', 'ID', ['Ana Gil,en attente', 'Bo Roy,71'], ['', '71']],
  ['a word for all', 'Matricola', ['Ana Gil,nuovo', 'Bo Roy,nuovo'], ['', '']],
  ['a number', 'ID', ['Ana Gil,9999', 'Bo Roy,9999', 'Ana Gil,9999'], ['', '', '']],
  ['one of two IDs', 'SIS ID,ID', ['Ana Gil,77,1', 'Bo Roy,77,2', 'Bo Roy,77,2'], ['1', '2']],
  ['a family’s address', 'Email', ['Ana Gil,gil@example.org', 'Bo Gil,gil@example.org'], ['', '']],
  ['a class’s login', 'Username', ['Ana Gil,room5', 'Bo Roy,room5'], ['', '']],
  ['namesakes’ login', 'ID,Login', ['Ana Gil,1,agil', 'Ana Gil,2,agil'], ['1agil', '2agil']],
])('%s makes nobody someone else', async (_, header, rows, accounts) => {
  const taken = (await listed([`Name,${header}`, ...rows].join('\n'))).filter(
    (one) => !one.leftOut,
  );
  expect(taken.map(({ person }) => person.schoolId + person.username + person.emailHash)).toEqual(
    accounts,
  );
});

test.each([
  'Name;Nickname;Pronouns;How to say it',
  'Student;Nick name;Preferred pronouns;Name pronunciation',
  'Alumno/a;Apodo;Pronombres;Cómo se pronuncia',
  'Élève;Surnom;Pronoms;Prononciation du nom',
  'Schüler*in;Spitzname;Pronomen;Aussprache',
  'Nome;Apelido;Pronomes;Pronúncia',
  'Alunno/a;Soprannome;Pronomi;Pronuncia',
  'Leerling;Bijnaam;Voornaamwoorden;Uitspraak',
])('reads the details under %s', async (header) => {
  const [{ person }] = await listed(`${header};Notes\nSiobhán Roy;Shiv;she/her;shiv-AWN;asthma`);
  expect(person).toMatchObject({ nickname: 'Shiv', pronouns: 'she/her', note: 'shiv-AWN' });
  expect(shownName(person)).toBe('Siobhán Roy');
});

test.each([
  ['Nome;Sobrenome;Apelido', 'Ana;Paz;Nita', 'given family nickname'],
  ['Nome;Apelido;Turma', 'Ana Maria;Paz;5A', 'given family group'],
  [
    'Nom;Prénom;Nom du responsable;Courriel (mère)',
    'Paz;Ana;Gil;g@x.org',
    'family given ignore ignore',
  ],
  ['name;longName;foreName;klasse.name', 'PazAna;Paz;Ana;7b', 'ignore family given group'],
  ['Nombre;Alumno/a', 'Ana;Paz, Ana', 'ignore whole'],
  ['Middle name;Name;Course ID;Perm #', 'Eva;Ana Paz;B20;A1001', 'ignore whole ignore id'],
  ['Student;Name;Type;No.', 'S1001;Ana Paz;Day;1', 'id whole ignore ignore'],
])('takes the columns %s', async (header, row, meanings) => {
  expect((await roster(`${header}\n${row}`)).meanings.join(' ')).toBe(meanings);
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
      pronouns: '',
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
    ...Object.values(LISTS),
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
