import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DATABASE_FILE } from '@/server/storage/sqlite-store';
import { version } from '../../package.json';
import { OTTER } from '../support/rooms';
import { boxAt } from './support/box';
import { useCommand } from './support/command';
import { zeroPage } from './support/damage';
import { wordLog } from './support/logs';
import { ANIMALS, classroom, serve, tempFolder } from './support/serve';

const { run, launchServer } = useCommand();

const start = (data) => launchServer('--port', '0', '--data', data);

const oneLine = (start) => ({ code: 1, out: '', err: expect.stringMatching(`^${start}.*\n$`) });

async function save({ post }, name) {
  const { body } = await post('tickets', ANIMALS);
  const submission = { ticket: body.id, name, log: [wordLog('oter', 200)] };
  expect((await post('scores', submission)).status).toBe(200);
  return submission;
}

const namesIn = async (data) => (await run('scores', '--data', data)).out.match(/\w+$/gm);

test('--version and --help', async () => {
  expect(await run('--version')).toEqual({ code: 0, out: `${version}\n`, err: '' });
  expect((await run('--help')).out).toContain('--data DIR');
});

test('a port in use and a folder that cannot be written each get one line', async () => {
  const { port } = new URL((await serve()).url);
  expect(await run('--port', port, '--data', tempFolder())).toEqual(
    oneLine(`Port ${port} is in use`),
  );
  expect(await run('--port', '0', '--data', 'package.json/data')).toEqual(
    oneLine('Cannot keep data'),
  );
});

test.each(['SIGINT', 'SIGTERM'])('%s stops it cleanly, with a room open', async (signal) => {
  const { url, stop } = await start(tempFolder());
  const socket = io(url, { reconnection: false });
  onTestFinished(() => socket.close());
  await socket.emitWithAck('create', { setup: OTTER });
  const { code, lines } = await stop(signal);
  expect([code, lines[0]]).toEqual([0, `Neon Recess is at ${url}`]);
});

test('a made passcode and its link are printed and not logged, and a chosen one is neither', async () => {
  onTestFinished(() => vi.unstubAllEnvs());
  async function output(chosen) {
    vi.stubEnv('STAFF_PASSCODE', chosen);
    const flags = ['--port', '0', '--data', tempFolder(), '--trust-proxy', '1'];
    const { get, stop, logged } = await launchServer(...flags);
    const { staff } = (await get('info')).body;
    return { staff, printed: (await stop()).lines.join('\n'), logged: logged.join('\n') };
  }
  const made = await output('');
  const [, passcode, key] = /Staff passcode: (\S+)\n.*\/teacher#staff=(\S+)$/.exec(made.printed);
  expect([passcode, key].filter((it) => made.logged.includes(it))).toEqual([]);
  expect(JSON.stringify(await output('chalk dust'))).not.toMatch(/chalk|#staff/);
  expect([made.staff, (await output('off')).staff]).toEqual([true, undefined]);
});

test('acknowledged scores outlive kill -9, and the operator removes one while it runs', async () => {
  const data = tempFolder();
  const doomed = await start(data);
  const submissions = [];
  for (const name of ['Ana', 'Ben', 'Cy']) submissions.push(await save(doomed, name));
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

test('every acknowledged message outlives a kill -9 in the middle of a class handing in', async () => {
  const data = tempFolder();
  const doomed = await start(data);
  const box = boxAt(doomed);
  await box.put();
  const acknowledged = [];
  const handIn = async (pupil) => {
    const sealed = btoa(`result ${pupil}`);
    expect((await box.send(sealed)).status).toBe(200);
    if (acknowledged.push(sealed) === 10) await doomed.stop('SIGKILL');
  };
  await Promise.allSettled(Array.from({ length: 60 }, (_, pupil) => handIn(pupil)));
  expect(acknowledged.length).toBeGreaterThanOrEqual(10);

  const { messages } = (await boxAt(await start(data)).read()).body;
  expect(messages.map(({ sealed }) => sealed)).toEqual(expect.arrayContaining(acknowledged));
});

test.each(['SIGTERM', 'SIGKILL'])(
  'after %s the one file is the whole store, and a copy of it restores',
  async (signal) => {
    const [data, backup] = [tempFolder(), tempFolder()];
    async function serveOnce(name) {
      const server = await start(data);
      await save(server, name);
      await server.stop(signal);
      const leftOfRooms = signal === 'SIGKILL' ? ['rooms.db', 'rooms.db-wal'] : [];
      expect(readdirSync(data)).toEqual([DATABASE_FILE, ...leftOfRooms]);
    }
    await serveOnce('Ana');
    copyFileSync(join(data, DATABASE_FILE), join(backup, DATABASE_FILE));
    await serveOnce('Ben');
    copyFileSync(join(backup, DATABASE_FILE), join(data, DATABASE_FILE));
    expect(await namesIn(data)).toEqual(['Ana']);
  },
);

test('after kill -9 a room is back with each acknowledged guess, and the wait is not charged', async () => {
  const data = tempFolder();
  const doomed = await start(data);
  const { host, players } = await classroom(doomed, 'Ana', 'Ben', 'Cy');
  await host.ask('host', { type: 'start' });
  const views = await Promise.all(players.map((player, at) => player.guess('tzo'.slice(at))));
  const askedAt = performance.now();
  const { timeLeftMs } = await players[0].guess('q');
  await doomed.stop('SIGKILL');
  await sleep(2500);

  const server = await start(data);
  const back = await Promise.all(players.map(({ seat }) => server.connect().ask('rejoin', seat)));
  const passedMs = performance.now() - askedAt;
  expect(back.map(({ view }) => view.score)).toEqual(views.map(({ score }) => score));
  expect(back[0].view.board.guesses.map(({ letter }) => letter)).toEqual([...'TZOQ']);
  expect(timeLeftMs - back[0].view.timeLeftMs).toBeLessThan(passedMs - 2400);
});

test('a backup made while it runs restores scores and homework, and overwrites nothing', async () => {
  const [data, elsewhere] = [tempFolder(), tempFolder()];
  const server = await start(data);
  await save(server, 'Ana');
  await boxAt(server).put();
  await boxAt(server).send('AAAA');
  const backUp = (file) => run('backup', file, '--data', data);
  expect((await backUp(join(elsewhere, DATABASE_FILE))).code).toBe(0);
  expect(await backUp(join(elsewhere, DATABASE_FILE))).toEqual(oneLine('.* exists'));
  expect(await backUp(join(elsewhere, 'typo', 'copy.db'))).toEqual(oneLine('Cannot write'));
  expect(readdirSync(elsewhere)).toEqual([DATABASE_FILE]);

  const restored = await serve({ data: elsewhere, now: Date.now });
  expect((await restored.get('scores?board=words/easy')).body).toMatchObject([{ name: 'Ana' }]);
  expect((await boxAt(restored).read()).body.messages).toMatchObject([{ sealed: 'AAAA' }]);
});

/** What version 0.1.0 left when it was killed: its scores are in the log alone. */
function leftWithLog() {
  const [live, data] = [tempFolder(), tempFolder()];
  const db = new Database(join(live, DATABASE_FILE));
  db.exec('PRAGMA journal_mode = WAL');
  db.exec(readFileSync('tests/fixtures/server/version-1.sql', 'utf8'));
  for (const name of readdirSync(live)) copyFileSync(join(live, name), join(data, name));
  db.close();
  return data;
}

test('a log left by version 0.1.0 is taken into the file, with a warning about restores', async () => {
  const data = leftWithLog();
  const { out, err } = await run('scores', '--data', data);
  expect(out).toMatch(/\tJosé\n.*\tMei\n$/);
  expect(err).toMatch(/^Reading .*-wal .*restored a backup.*\n$/);
  expect(readdirSync(data)).toEqual([DATABASE_FILE]);
  expect(await run('scores', '--data', data)).toEqual({ code: 0, out, err: '' });
});

test('a damaged file gets one line from every command', async () => {
  const data = tempFolder();
  await (await start(data)).stop();
  zeroPage(data, 3);
  for (const args of [['--port', '0'], ['scores'], ['remove', '1']]) {
    expect(await run(...args, '--data', data)).toEqual(oneLine(`.*${DATABASE_FILE} is damaged`));
  }
});

test.each(['scores', 'remove 1'])(
  '%s with the wrong folder says so, and makes nothing',
  async (args) => {
    const folder = tempFolder();
    for (const data of [folder, join(folder, 'typo')]) {
      expect(await run(...args.split(' '), '--data', data)).toEqual(
        oneLine(`There is no ${DATABASE_FILE} in`),
      );
    }
    expect(readdirSync(folder)).toEqual([]);
  },
);

test('on a machine that libsql has no binary for, all but the shared board works', async () => {
  const data = tempFolder();
  await (await start(data)).stop();
  const preload = join(tempFolder(), 'other-machine.cjs');
  writeFileSync(preload, "Object.defineProperty(process, 'arch', { value: 'riscv64' });");
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(preload)}`);
  onTestFinished(() => vi.unstubAllEnvs());

  expect(await run('--help')).toMatchObject({ code: 0, err: '' });
  expect(await run('scores', '--data', data)).toEqual(
    oneLine(".*libsql's SQLite binary for .*riscv64"),
  );
  const { url, get, post } = await start(data);
  expect(await (await fetch(url)).text()).toContain('home');
  const socket = io(url, { reconnection: false });
  onTestFinished(() => socket.close());
  expect((await socket.emitWithAck('create', { setup: OTTER })).ok).toBe(true);
  const replies = await Promise.all([
    get('health'),
    get('scores?board=words/easy'),
    post('tickets', ANIMALS),
    post('scores', { ticket: 'from.before', name: 'Ana', log: [] }),
  ]);
  expect(replies).toEqual(Array(4).fill({ status: 500, body: { reason: 'server-error' } }));
});
