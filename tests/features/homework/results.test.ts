import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resultLink, resultLinksIn } from '@/features/homework/links';
import { openResult, sealResult } from '@/features/homework/result';
import { resultFormat } from '@/records/homework/formats';
import { requiredBy } from '@/records/homework/homework';
import { unpackMarks } from '@/records/results/marks';
import { keysOf, seedOf } from '@/shared/boxes/box-keys';
import { sealMessage } from '@/shared/boxes/sealing';
import { MAX_LINK_LENGTH } from '@/shared/sharing/link';
import { worksOnlyInSchool } from '@/shared/sharing/only-in-school';
import { fixture } from '../../support/fixtures';

const [assignment, result, sent] = ['homework-link', 'result', 'result-link'].map(
  (key) => fixture(key).state,
);
const keys = keysOf(seedOf(fixture('secrets').state.secrets[0], assignment.label));
const SITE = 'https://games.example.org/arcade/';
const link = resultLink(SITE, sent);

test('a stored result opens with nothing but the secret and the pupils’ link', () => {
  expect(openResult(sent.sealed, assignment, 2, keys)).toEqual(result);
});

test.each([
  ['no name', { name: ' ' }],
  ['a name of 81 characters', { name: 'a'.repeat(81) }],
  ['a way too few', { marks: ['F\nF'] }],
  ['no marks in a way', { marks: ['F\nF', '<script>'] }],
  ['a date that is none', { at: -1 }],
])('a forged result with %s is not read', (_, change) => {
  const forged = sealMessage(resultFormat, { ...result, ...change }, keys.publicKey);
  expect(openResult(forged, assignment, 2, keys)).toBe('damaged');
});

test('a word that a way to play cannot ask needs no mark there', () => {
  const entries = [...assignment.list.entries, { word: '王', hint: '' }];
  expect(requiredBy({ ...assignment, list: { language: 'en', entries } })).toEqual([
    [0, 1, 2],
    [0, 1],
  ]);
});

test('a result keeps only the words that were set, and a few short wrong answers', () => {
  const marks = [`N${`\t${'x'.repeat(999)}`.repeat(99)}\nF\nF\nF`, 'F'];
  const padded = sealMessage(resultFormat, { ...result, marks }, keys.publicKey);
  expect(openResult(padded, assignment, 2, keys).marks).toEqual([
    `N${`\t${'x'.repeat(80)}`.repeat(6)}\nF`,
    'F\n',
  ]);
});

test('the worst result fits in a link, with every grade', () => {
  const junk = fc.sample(fc.string({ unit: 'grapheme', minLength: 60 }), { numRuns: 600, seed: 1 });
  const marks = [0, 1, 2, 3].map(() =>
    Array.from({ length: 50 }, () => ({ grade: 'not-yet', wrong: junk.splice(0, 3) })),
  );
  const sealed = sealResult(result, marks, keys.publicKey);
  const long = resultLink(SITE, { ...sent, sealed });
  expect(long.length).toBeLessThanOrEqual(MAX_LINK_LENGTH);
  const big = { ways: marks, list: { entries: marks[0] } };
  for (const packed of openResult(resultLinksIn(long)[0].sealed, big, 50, keys).marks)
    expect(unpackMarks(packed, 50).map(({ grade }) => grade)).toEqual(Array(50).fill('not-yet'));
});

test.each([
  ['alone', link],
  ['at the end of a sentence', `Here it is: ${link}. Thanks!`],
  ['in brackets', `<${link}>`],
  ['before a signature', `${link}\nAda`],
  ['broken over quoted lines', link.replace(/#.{30}|.{70}/g, '$&\r\n> ')],
  [
    'inside a mail filter’s own link',
    `https://filter.example/?url=${encodeURIComponent(link)}&x=1`,
  ],
])('a result link is found %s', (_, text) => {
  expect(resultLinksIn(text)).toEqual([sent]);
});

test('a link that is cut short does not take the next with it', () => {
  expect(resultLinksIn(`${link.slice(0, -5)}\n${link}`)).toEqual([expect.any(String), sent]);
  expect(resultLinksIn(`No results yet: ${SITE}h/BCDFGHJK#abc`)).toEqual([]);
});

test.each([
  ['http://localhost:4747/', true],
  ['http://192.168.1.20:4747/', true],
  ['http://10.0.0.7/', true],
  ['http://172.31.0.1/', true],
  ['http://[fd12:3456::1]/', true],
  ['http://room12:4747/', true],
  ['http://arcade.local/', true],
  ['http://172.32.0.1/', false],
  ['https://10.example.org/', false],
  [SITE, false],
])('%s works only in school: %s', (address, only) => {
  expect(worksOnlyInSchool(address)).toBe(only);
});
