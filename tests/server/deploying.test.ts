import { readFileSync } from 'node:fs';
import pg from 'pg';
import { expect, test } from 'vitest';
import { BOX_LIMITS, KEPT_MS } from '@/protocol/boxes';
import { LIMITS } from '@/server/access/limits';
import { withStandardSslMode } from '@/server/storage/postgres';
import { bin } from '../../package.json';
import { catalogueOf } from '../support/messages';

const DAY = 24 * 3_600_000;
const read = (path) => readFileSync(path, 'utf8');

test.each([
  ['', false],
  ['?sslmode=disable', false],
  ['?sslmode=require', { rejectUnauthorized: false }],
  ['?sslmode=require&uselibpqcompat=true', { rejectUnauthorized: false }],
  ['?sslmode=no-verify', { rejectUnauthorized: false }],
  [
    '?sslmode=verify-ca&sslrootcert=LICENSE',
    { ca: read('LICENSE'), checkServerIdentity: expect.any(Function) },
  ],
  ['?sslmode=verify-full', {}],
])('pg reads "%s" as PostgreSQL’s own tools do', (query, ssl) => {
  expect(new pg.Client(withStandardSslMode(`postgres://me@127.0.0.1/x${query}`)).ssl).toEqual(ssl);
});

test('the image has the package’s command on its path', () => {
  const [[name, file]] = Object.entries(bin);
  expect(read('deploy/Dockerfile')).toContain(
    `chmod +x ${file} && ln -s /app/${file} /usr/local/bin/${name}`,
  );
});

test('the workflow gives the checks an hour at least, as they take half of one on a slow machine', () => {
  const [, minutes] = /timeout-minutes: (\d+)/.exec(read('.github/workflows/pages.yml'));
  expect(Number(minutes)).toBeGreaterThanOrEqual(60);
});

test.each(['en', 'es'])(
  'the privacy page names the proxy’s cookie and how long things are kept, in %s',
  (language) => {
    const lines = Object.values(catalogueOf(language))
      .filter(({ origin }) => origin.some(([file]) => file.includes('features/about')))
      .map(({ translation }) => translation);
    const [, cookie] = /lb_policy cookie (\S+)/.exec(read('deploy/Caddyfile'));
    expect(lines.join()).toContain(cookie);
    expect(lines.filter((line) => line.includes(` ${KEPT_MS / DAY} d`))).toHaveLength(2);
  },
);

test('the store has twice the room that a school of 2,000 needs for as long as results are kept', () => {
  const weeks = (BOX_LIMITS.homework.lifeMs + KEPT_MS) / (7 * DAY);
  const results = 2000 * 5 * weeks;
  expect(LIMITS.storeBytes).toBeGreaterThan(2 * results * 4096);
  expect(LIMITS.boxes).toBeGreaterThan((2 * results) / 30);
});

test('the manual says what plain http lacks', () => {
  expect(read('docs/hosting.md')).toMatch(/On plain http[^#]*wake lock[^#]*persistent storage/);
});
