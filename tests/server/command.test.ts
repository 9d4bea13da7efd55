import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { io } from 'socket.io-client';
import { build } from 'vite';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { launch } from '../../scripts/launch';
import { wordLog } from './support/logs';
import { ANIMALS, apiAt, serve, SITE, tempFolder, writeFiles } from './support/serve';

let main;

// The real bundle, beside a tiny site, and inside the checkout so that it finds its packages.
beforeAll(async () => {
  mkdirSync('.cache', { recursive: true });
  const folder = resolve(mkdtempSync('.cache/command-'));
  writeFiles(join(folder, 'dist'), SITE);
  const outDir = join(folder, 'dist-server');
  await build({ configFile: 'vite.server.config.ts', logLevel: 'warn', build: { outDir } });
  main = join(outDir, 'main.js');
  return () => rmSync(folder, { recursive: true });
}, 60_000);

const run = (...args) =>
  new Promise((done) =>
    execFile(process.execPath, [main, ...args], (error, out, err) =>
      done({ code: error?.code ?? 0, out, err }),
    ),
  );

async function start(data) {
  const server = await launch(process.execPath, [main, '--port', '0', '--data', data]);
  onTestFinished(() => server.stop('SIGKILL'));
  return { ...server, ...apiAt(server.url) };
}

test('--version and --help', async () => {
  expect(await run('--version')).toEqual({ code: 0, out: `${version}\n`, err: '' });
  expect((await run('--help')).out).toContain('--data DIR');
});

test('a port in use and a folder that cannot be written each get one line', async () => {
  const { port } = new URL((await serve()).url);
  const oneLine = (start) => ({ code: 1, out: '', err: expect.stringMatching(`^${start}.*\n$`) });
  expect(await run('--port', port, '--data', tempFolder())).toEqual(
    oneLine(`Port ${port} is in use`),
  );
  expect(await run('--port', '0', '--data', join(main, 'data'))).toEqual(
    oneLine('Cannot keep data'),
  );
});

test.each(['SIGINT', 'SIGTERM'])('%s stops it cleanly, with a room open', async (signal) => {
  const { url, stop } = await start(tempFolder());
  const socket = io(url, { reconnection: false });
  onTestFinished(() => socket.close());
  await socket.emitWithAck('create', { ...ANIMALS, count: 1 });
  const { code, lines } = await stop(signal);
  expect([code, lines[0]]).toEqual([0, `Neon Recess is at ${url}`]);
});

test('acknowledged scores outlive kill -9, and the operator removes one while it runs', async () => {
  const data = tempFolder();
  const doomed = await start(data);
  const submissions = [];
  for (const name of ['Ana', 'Ben', 'Cy']) {
    const { body } = await doomed.post('tickets', { game: 'words', ...ANIMALS });
    submissions.push({ ticket: body.id, name, log: [wordLog('oter', 200)] });
    expect((await doomed.post('scores', submissions.at(-1))).status).toBe(200);
  }
  await doomed.stop('SIGKILL');

  const { get, post } = await start(data);
  const names = async () => (await get('scores?board=words/easy')).body.map(({ name }) => name);
  expect(await names()).toEqual(['Ana', 'Ben', 'Cy']);
  expect((await run('scores', '--data', data)).out).toMatch(/^2\t.+\twords\/easy\t150\tBen$/m);
  expect((await run('remove', '2', '--data', data)).code).toBe(0);
  expect((await run('remove', '2', '--data', data)).code).toBe(1);
  expect((await post('scores', submissions[1])).status).toBe(200);
  expect(await names()).toEqual(['Ana', 'Cy']);
});
