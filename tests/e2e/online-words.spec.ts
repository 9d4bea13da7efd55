import { readFileSync } from 'node:fs';
import { startWords } from './support/actions';
import { expect, test } from './support/test';

test('the allowed words are neither fetched nor kept where there is no WordsAPI', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await startWords(page, 'dog');
  expect(fetched.join()).not.toContain('allowed-words');
  expect(readFileSync(`${process.env.PLAIN_FOLDER}/sw.js`, 'utf8')).not.toContain('allowed-words');
});
