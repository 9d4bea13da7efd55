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

test('these tests notice a request to another site', async ({ page, baseURL, faults }) => {
  const elsewhere = baseURL.replace('127.0.0.1', 'elsewhere.localhost');
  await expect(page.goto(elsewhere)).rejects.toThrow();
  await expect.poll(() => faults).toContain(`Request to ${elsewhere}`);
  faults.length = 0;
});
