import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { REFUSAL_TEXTS } from '@/shared/files/refusal-texts';
import { en } from '../support/messages';

const folder = mkdtempSync(join(tmpdir(), 'neon-recess-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (command, ...args) =>
  spawnSync(
    process.execPath,
    ['--import', 'tsx', 'scripts/run-with-messages.ts', `scripts/${command}.ts`, ...args],
    { encoding: 'utf8' },
  );

test.each([
  ['pl', 0, 'Paweł Lis\n', 'read as Polish (windows-1250)'],
  ['polish', 1, '', '"polish" is not a language tag'],
])('--language %s exits with %i', (language, status, stdout, warning) => {
  const file = join(folder, 'old.txt');
  writeFileSync(file, 'Pawe\xB3 Lis', 'latin1');
  const stderr = expect.stringContaining(warning);
  expect(run('read-roster', '--language', language, file)).toMatchObject({
    status,
    stdout,
    stderr,
  });
});

test.each([
  ['read-roster', 'Name,ID\n"Gil, Ana",7\nAna Gil,7', 0, 'Ana Gil\n', 'Line 3: left out "Ana Gil"'],
  ['read-roster', 'Name,ID', 1, '', en(REFUSAL_TEXTS['no-names'])],
  [
    'read-words',
    'cat - a pet\ncat - a pet\ndog',
    0,
    'cat\ta pet\ndog\t\n',
    'Line 2: left out "cat',
  ],
  ['read-words', '%PDF-1.7', 1, '', en(REFUSAL_TEXTS['not-a-table'])],
])('%s on %j exits with %i', (command, content, status, stdout, warning) => {
  const file = join(folder, 'list.txt');
  writeFileSync(file, content);
  expect(run(command, file)).toMatchObject({
    status,
    stdout,
    stderr: expect.stringContaining(warning),
  });
});
