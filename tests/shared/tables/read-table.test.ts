import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIST_LIMIT } from '@/records/classes/import/roster/roster';
import { readTable } from '@/shared/tables/read-table';
import { workbook } from './workbook';

const open = (content, language) => readTable(new Blob([content]), LIST_LIMIT, language);
const read = async (content) => (await open(content, 'en')).table;
const latin = (text) => Buffer.from(text, 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');

const TABLE = [
  ['Name', 'ID'],
  ['José O’Neil', '7'],
];
const CSV = 'Name,ID\nJosé O’Neil,7\n';

test.each([
  ['UTF-8', CSV],
  ['a byte-order mark', `\uFEFF${CSV}`],
  ['UTF-16', utf16(`\uFEFF${CSV}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${CSV}`).swap16()],
  ['Windows-1252', latin(CSV.replace('’', '\x92'))],
  ['decomposed accents', CSV.normalize('NFD')],
  ['CRLF', CSV.replaceAll('\n', '\r\n')],
  ['CR', CSV.replaceAll('\n', '\r')],
  ['semicolons', CSV.replaceAll(',', ';')],
  ['tabs', CSV.replaceAll(',', '\t')],
  ['bars', CSV.replaceAll(',', ' | ')],
  ['runs of spaces', CSV.replaceAll(',', '    ')],
  ['quotes after a space', '"Name", "ID"\n"José O’Neil", "7"'],
  ['padding and unseen marks', 'Name ,ID,,\n\u200B José\u00A0O’Neil,7,,\n,,,\n'],
  ['a million empty rows', CSV + ',,\n'.repeat(1e6)],
  ['a web page', '<table><tr><th>Name<th>ID<tr><td><b>Jos&eacute;</b> O&#8217;Neil<td>7</table>'],
  [
    'the first sheet of an XML spreadsheet',
    `<?xml version="1.0"?><Workbook><Style ss:ID="a"/><Worksheet>
    <Row><Cell><Data>Name</Data><Comment>Legal</Comment></Cell><Cell><Data>ID</Data></Cell></Row>
    <ss:Row><ss:Cell><![CDATA[José O’Neil]]></ss:Cell><Cell>7</Cell><Cell/></ss:Row>
    </Worksheet><Worksheet><Row><Cell>Notes</Cell></Row></Worksheet></Workbook>`,
  ],
  ['a workbook', workbook({ rows: [TABLE[0], ['José O’Neil', 7]] })],
  [
    'a workbook with empty and hidden sheets',
    workbook({}, { rows: [['Name'], ['Al']], hidden: true }, { rows: TABLE }),
  ],
])('reads %s', async (_, content) => {
  expect(await read(content)).toEqual(TABLE);
});

test.each([
  ['a sep= line', 'sep=;\na,b;c', [[], ['a,b', 'c']]],
  ['a cell of two lines', 'a,"b\nc"\nd,e', [['a', 'b c'], [], ['d', 'e']]],
  [
    'a stray quote',
    'a,"b\nc,d\ne,f',
    [
      ['a', '"b'],
      ['c', 'd'],
      ['e', 'f'],
    ],
  ],
])('keeps each row on its line after %s', async (_, content, table) => {
  expect(await read(content)).toEqual(table);
});

test('does not take Spanish names in Windows-1252 for Polish ones', async () => {
  const names = ['Iñaki Muñoz', 'Begoña Peña', 'Raúl Núñez'];
  expect((await read(latin(names.join('\n')))).flat()).toEqual(names);
});

test.each([
  ['en', 'windows-1252', 'Jos\xE9', 'José'],
  ['sw', 'windows-1252', 'Zo\xEB', 'Zoë'],
  ['pl', 'windows-1250', 'krzes\xB3o', 'krzesło'],
  ['sr-Latn', 'windows-1250', '\xE8aj', 'čaj'],
  ['sr', 'windows-1251', '\xF7\xE0\xBC', 'чај'],
  ['ru-RU', 'windows-1251', '\xE4\xEE\xEC', 'дом'],
  ['el', 'windows-1253', '\xED\xE1\xE9', 'ναι'],
  ['tr', 'windows-1254', 'k\xFD\xFE', 'kış'],
  ['he', 'windows-1255', '\xE0\xE1', 'אב'],
  ['ar', 'windows-1256', '\xC8\xC7\xC8', 'باب'],
  ['lt', 'windows-1257', '\xF0uo', 'šuo'],
  ['vi', 'windows-1258', '\xF0i', 'đi'],
  ['th', 'windows-874', '\xA1\xD2', 'กา'],
  ['ja', 'shift_jis', '\x8D\x82\xFB\xFC', '高髙'],
  ['ko', 'euc-kr', '\xB9\xB0', '물'],
  ['zh', 'gbk', '\xD6\xD0\xCE\xC4', '中文'],
  ['zh-TW', 'big5', '\xA4\xA4\xA4\xE5', '中文'],
])('reads %s in %s, unless it is Unicode', async (language, codePage, bytes, word) => {
  const table = [[word]];
  for (const end of ['', '\r\n'])
    expect(await open(latin(bytes + end), language)).toEqual({ table, codePage });
  for (const unicode of [word, `\uFEFF${word}`, utf16(`\uFEFF${word}`)])
    expect(await open(unicode, language)).toEqual({ table, codePage: null });
  expect(await open('plain', language)).toEqual({ table: [['plain']], codePage: null });
});

test('reads an accent that first appears late in a long UTF-8 list', async () => {
  expect((await read(`${'Ann Lee\n'.repeat(26_000)}José`)).at(-1)).toEqual(['José']);
});

test('keeps cells in their columns after spans and skips', async () => {
  const page = '<table><tr><td colspan=2>a<td>b<tr><Cell ss:Index="3">c</table>';
  expect(await read(page)).toEqual([
    ['a', '', 'b'],
    ['', '', 'c'],
  ]);
});

const sheetRow = (line, name, more = '') =>
  `<row r="${line}"${more}><c r="A${line}" t="inlineStr"><is><t>${name}</t></is></c></row>`;
const SOME_HIDDEN = [
  sheetRow(1, 'Ana'),
  sheetRow(2, 'Bo', ' hidden="1"'),
  '<row r="3" hidden="1"/>',
  sheetRow(4, 'Cy', ' hidden="false"'),
  sheetRow(5, 'Di', " ht='9' hidden='true'"),
  '<row r="6" hidden="1"/>',
].join('');

test.each([
  ['a workbook', workbook({ xml: SOME_HIDDEN })],
  [
    'an XML spreadsheet',
    '<Table><Row><Cell>Ana</Row><Row ss:Hidden="1"><Cell>Bo</Row><Row/><Row><Cell>Cy</Row>',
  ],
  ['a web page', '<table><tr><td>Ana<tr style="display:none"><td>Bo<tr><tr><td>Cy'],
])('reads the hidden rows of %s as empty', async (_, content) => {
  expect(await read(content)).toEqual([['Ana'], [], [], ['Cy']]);
});

const compound = (stream) => Buffer.concat([latin('\xD0\xCF\x11\xE0'), utf16(stream)]);
const emptyEntries = Array.from({ length: 5001 }, (_, at) => [`${at}`, new Uint8Array()]);

test.each([
  ['an old workbook', compound('Workbook'), 'old-excel'],
  ['a workbook with a password', compound('EncryptedPackage'), 'locked'],
  ['an old document', compound('WordDocument'), 'not-a-table'],
  ['a document', zipSync({ 'word/document.xml': strToU8('<a/>') }), 'not-a-table'],
  ['a PDF', '%PDF-1.7', 'not-a-table'],
  ['a picture', latin('\xFF\xD8\xFF\xE0'), 'not-a-table'],
  ['JSON', '[{"name":"Ana"}]', 'not-a-table'],
  ['a page with no table', '<!doctype html><p>Sign in', 'not-a-table'],
  ['other bytes', Uint8Array.from({ length: 999 }, (_, at) => at * 7), 'not-a-table'],
  ['half a workbook', workbook({ rows: TABLE }).slice(0, 400), 'archive-damaged'],
  [
    'a workbook of 5,001 entries',
    zipSync(Object.fromEntries(emptyEntries), { level: 0 }),
    'archive-too-many-entries',
  ],
  ['a file past the limit', 'a'.repeat(LIST_LIMIT.bytes + 1), 'list-too-large'],
  [
    'a sheet past the limit',
    workbook({ rows: Array(LIST_LIMIT.bytes / 1024 + 1).fill(['a'.repeat(1024)]) }),
    'list-too-large',
  ],
  [
    'a far-off cell',
    workbook({ xml: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' }),
    'list-too-large',
  ],
])('refuses %s', async (_, content, reason) => {
  await expect(read(content)).rejects.toMatchObject({ reason });
});
