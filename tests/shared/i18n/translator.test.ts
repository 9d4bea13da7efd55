import { compileMessage } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { readSlipCode, slipCodeFrom } from '@/engine/people/slip-code';
import { joinParts, withoutIsolates } from '@/shared/i18n/direction';
import { joinedUp } from '@/shared/i18n/joining';
import { Translator } from '@/shared/i18n/translator';
import { makeCsv } from '@/shared/tables/csv';

const MESSAGES = { greeting: '{name}!', count: '{n, plural, one {# a} other {# b}}' };
const translator = (language, spoken) =>
  new Translator(language, MESSAGES, spoken).setMessagesCompiler(compileMessage);

test.each([
  ['en', 'Ada', 'Ada!'],
  ['en', 'ليلى', '\u2068ليلى\u2069!'],
  ['ar', 'Ada', '\u2068Ada\u2069!'],
  ['ar', '', '!'],
])('in %s, the name %s keeps its own direction', (language, name, text) => {
  const { t } = translator(language);
  expect([t('greeting', { name }), t({ id: 'greeting', values: { name } })]).toEqual([text, text]);
  expect(withoutIsolates(text)).toBe(`${name}!`);
});

test.each([
  ['en', ['en-GB'], '28 Mar 2027'],
  ['en', ['fr-FR', 'en-US'], 'Mar 28, 2027'],
  ['en', ['en-US@posix'], 'Mar 28, 2027'],
  ['de', ['en-US'], '28.03.2027'],
  ['pt', ['pt-PT'], '28 de mar. de 2027'],
  ['ar', ['ar-SA'], '28/03/2027'],
])('%s in a browser of %j dates as %s', (language, spoken, date) => {
  const text = translator(language, spoken).date(new Date(2027, 2, 28), { dateStyle: 'medium' });
  expect(text.replaceAll('\u200F', '')).toBe(date);
});

test('Arabic counts with the digits of the clock', () => {
  expect(translator('ar', ['ar-EG']).t('count', { n: 12 })).toBe('12 b');
  expect(translator('ar', ['ar-EG']).t('count', { n: '1' })).toBe('1 a');
});

test('a code can be typed with Arabic-Indic digits', () => {
  const code = slipCodeFrom(Uint8Array.from({ length: 28 }, (_, at) => (at % 2) * (at + 5)));
  expect(code).toMatch(/\d/);
  expect(readSlipCode(code.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]))).toBe(code);
});

test('parts of a line are isolated only where directions meet, and never in a file', async () => {
  expect(joinParts(['Sea', '', false, '12 words'])).toBe('Sea · 12 words');
  const mixed = joinParts(['Sea', '12 كلمة']);
  expect(mixed).toBe('\u2068Sea\u2069 · \u206812 كلمة\u2069');
  expect(await makeCsv([[mixed]]).text()).toContain('Sea · 12 كلمة\r\n');
});

test.each([
  [
    ['ك', 'ت', 'اب'],
    ['ك~', '~ت~', '~اب'],
  ],
  [
    ['د', 'ر', 'س'],
    ['د', 'ر', 'س'],
  ],
  [
    ['بَ', 'ي', 'ء', ''],
    ['بَ~', '~ي', 'ء', ''],
  ],
  [
    ['c', 'at'],
    ['c', 'at'],
  ],
])('the pieces %j keep their joins', (pieces, joined) => {
  expect(joinedUp(pieces).map((piece) => piece.replaceAll('\u200D', '~'))).toEqual(joined);
});
