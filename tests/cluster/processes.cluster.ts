import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { openPostgres } from '@/server/storage/postgres';
import { script } from '@/server/storage/sql';
import { DATABASE_FILE } from '@/server/storage/sqlite-store';
import { freePort, startCaddy, startPostgres, startRedis } from '../../scripts/services';
import { boxAt, OTHER } from '../server/support/box';
import { useCommand } from '../server/support/command';
import { wordLog } from '../server/support/logs';
import {
  ANIMALS,
  apiAt,
  classroom,
  connect,
  PATIENT,
  serve,
  tempFolder,
} from '../server/support/serve';
import { storesFor } from '../server/support/stores';
import { OTTER } from '../support/rooms';

const { run, launchServer } = useCommand();
const FAILING = { status: 500, body: { reason: 'server-error' } };

// Their own, since these tests take them away.
let redis;
let postgres;
beforeAll(async () => {
  redis = await startRedis();
  return redis.remove;
});
beforeAll(async () => {
  postgres = await startPostgres();
  return postgres.remove;
});

vi.stubEnv('STAFF_PASSCODE', 'off');

const launchProcess = (port = 0) =>
  launchServer(
    '--port',
    port,
    '--redis',
    redis.url,
    '--database',
    postgres.url,
    '--trust-proxy',
    '1',
  );
const launchTwo = () => Promise.all([launchProcess(), launchProcess()]);
const latest = ({ heard }) => heard.map((it) => it.view ?? it).findLast((it) => it.role);
const lettersOf = (view) => view.board.guesses.map(({ letter }) => letter).join('');
const healthOf = (server) => async () => (await server.get('health')).status;

/** Like the app's: it polls first, keeps the proxy's cookie, and asks for its seat after every break. */
async function phone(url, code, options) {
  const client = connect(url, {
    ...{ transports: ['polling', 'websocket'], withCredentials: true },
    ...{ reconnection: true, reconnectionDelay: 100, reconnectionDelayMax: 500, ...options },
  });
  const { seat } = await client.ask('join', { code, language: 'en' });
  async function press(letter) {
    const ask = (...request) =>
      client.socket
        .timeout(3000)
        .emitWithAck(...request)
        .catch(() => ({}));
    for (;;) {
      const reply = await ask('guess', { number: 1, letter });
      if (reply.ok) return reply.view;
      await sleep(100);
      await ask('rejoin', seat);
    }
  }
  return { ...client, seat, press };
}

test('two processes start together on empty stores, and share a room, its seats and its names', async () => {
  const [one, two] = await launchTwo();
  const { host, players } = await classroom(one, 'Ana');
  const { code } = host.seat;
  const twins = [one, two].map((server) => server.connect());
  const replies = await Promise.all(
    twins.map((it) => it.ask('join', { code, language: 'en', nickname: 'Ben' })),
  );
  expect(replies.map(({ reason }) => reason).sort()).toEqual(['name-taken', undefined]);

  const [ana, moved] = [two.connect(), players[0].next('gone')];
  await ana.ask('rejoin', players[0].seat);
  expect(await moved).toBe('opened-elsewhere');
  await host.ask('host', { type: 'start' });
  const ben = twins[replies.findIndex(({ ok }) => ok)];
  await Promise.all([ana.guess('oter'), ben.guess('zoter')]);
  await expect
    .poll(() => latest(host), PATIENT)
    .toMatchObject({ phase: 'revealed', players: [{ score: 150 }, { score: 150 }] });

  const ended = ana.next('gone');
  await host.ask('close');
  expect(await ended).toBe('room-ended');
  expect(await one.stop('SIGTERM')).toMatchObject({ code: 0 });
  expect([...one.logged, ...two.logged].map((line) => JSON.parse(line).msg).sort()).toEqual([
    'Serving',
    'Serving',
    'Stopped',
  ]);
});

test('processes that start together make one passcode', async () => {
  vi.stubEnv('STAFF_PASSCODE', '');
  onTestFinished(() => vi.stubEnv('STAFF_PASSCODE', 'off'));
  const [one, two] = await launchTwo();
  await one.get('info');
  const [, passcode] = /Staff passcode: (\S+)/.exec((await one.stop()).lines.join('\n'));
  expect((await two.post('staff', { passcode })).status).toBe(204);
});

test('a database of version 2 is migrated with all that it held', async () => {
  const data = tempFolder();
  const db = openPostgres((await storesFor(data)).database);
  await db.version();
  const released = readFileSync('tests/fixtures/server/version-2.sql', 'utf8')
    .replace(' at INTEGER', ' at BIGINT')
    .replace(/PRAGMA.*/, 'INSERT INTO versions VALUES (2)');
  await db.batch([script(released)]).finally(db.close);
  const server = await serve({ data, now: () => 1790000000000 + 399 * 24 * 3_600_000 });
  expect((await boxAt(server, OTHER).read()).body.messages).toMatchObject([{ sealed: 'CCCC' }]);
});

test('behind Caddy, the players of a process that is killed in mid-word carry on through the other', async () => {
  const ports = [await freePort(), await freePort()];
  const [doomed, survivor] = await Promise.all(ports.map(launchProcess));
  const caddy = await startCaddy(ports);
  onTestFinished(caddy.remove);
  const { host } = await classroom(survivor);
  const { code } = host.seat;
  const leftBehind = await phone(doomed.url, code, { reconnection: false });
  const phones = await Promise.all(
    Array.from({ length: 24 }, (_, at) =>
      phone(caddy.url, code, at % 2 ? { transports: ['polling'] } : {}),
    ),
  );
  await host.ask('host', { type: 'start' });
  await Promise.all(phones.map((it) => it.press('z')));

  let dropped = 0;
  for (const { socket } of phones) socket.once('disconnect', () => dropped++);
  const playing = phones.map(async (it) => {
    for (const letter of 'xot') await it.press(letter);
    return it.press('e');
  });
  await doomed.stop('SIGKILL');
  expect((await Promise.all(playing)).map(lettersOf)).toEqual(Array(24).fill('ZXOTE'));
  expect(dropped).toBeGreaterThan(0);
  const away = () => latest(host).players.flatMap(({ online, name }) => (online ? [] : name));
  await expect.poll(away, PATIENT).toEqual([latest(leftBehind).name]);
  expect((await apiAt(caddy.url).get('health')).status).toBe(200);
});

test.each([
  ['is killed', () => redis.stop(), () => redis.start()],
  ['hangs', () => redis.signal('SIGSTOP'), () => redis.signal('SIGCONT')],
])(
  'while Redis %s moves are refused, and afterwards the word goes on',
  async (_, takeAway, bringBack) => {
    const server = await launchProcess();
    const { host } = await classroom(server);
    const ana = await phone(server.url, host.seat.code);
    await host.ask('host', { type: 'start' });
    const askedAt = performance.now();
    const before = await ana.press('z');

    await takeAway();
    expect(await ana.ask('guess', { number: 1, letter: 'o' })).toEqual({
      ok: false,
      reason: 'server-error',
    });
    expect((await server.connect().ask('create', { setup: OTTER })).reason).toBe('server-error');
    await expect.poll(healthOf(server), PATIENT).toBe(500);
    expect((await server.get('scores?board=words/easy')).status).toBe(200);
    await sleep(askedAt + 4000 - performance.now());
    await bringBack();

    const after = await ana.press('o');
    expect(lettersOf(after)).toBe('ZO');
    expect(before.timeLeftMs - after.timeLeftMs).toBeLessThan(performance.now() - askedAt - 500);
    await expect.poll(healthOf(server), PATIENT).toBe(200);
  },
);

test('while PostgreSQL is away homework is refused and rooms play on, and then it recovers', async () => {
  const [one, two] = await launchTwo();
  await boxAt(one).put();
  const receipts = await Promise.all([one, two].map((server) => boxAt(server).send('AAAA')));
  expect(receipts[0]).toEqual(receipts[1]);

  await postgres.stop();
  expect(await boxAt(two).send('BBBB')).toEqual(FAILING);
  expect(await two.get('health')).toEqual(FAILING);
  const { host, players } = await classroom(two, 'Ana');
  await host.ask('host', { type: 'start' });
  expect((await players[0].guess('o')).score).toBe(10);
  await postgres.start();

  await expect.poll(healthOf(two), PATIENT).toBe(200);
  await boxAt(two).send('CCCC');
  expect((await boxAt(one).read()).body.messages.map(({ sealed }) => sealed)).toEqual([
    'AAAA',
    'CCCC',
  ]);
});

test('a store that cannot be reached at the start gets one line, without its password', async () => {
  const nowhere = `me:hunter2@127.0.0.1:${await freePort()}`;
  for (const [args, start] of [
    [['--database', `postgres://${nowhere}/x`], 'Cannot keep data in PostgreSQL'],
    [['--database', postgres.url, '--redis', `redis://${nowhere}`], 'Cannot reach Redis'],
  ]) {
    const err = expect.stringMatching(`^${start}(?!.*hunter2).*\n$`);
    expect(await run('--port', '0', ...args)).toEqual({ code: 1, out: '', err });
  }
});

test('one command copies a SQLite store, from the first release on, into PostgreSQL', async () => {
  const [data, target] = [tempFolder(), tempFolder()];
  const released = new Database(join(data, DATABASE_FILE));
  released.exec(readFileSync('tests/fixtures/server/version-1.sql', 'utf8'));
  released.close();
  const old = await launchServer('--port', '0', '--data', data);
  const ticket = (await old.post('tickets', ANIMALS)).body.id;
  await boxAt(old).put();
  await Promise.all(
    Array.from({ length: 101 }, (_, pupil) => boxAt(old).send(btoa(`pupil ${pupil}`))),
  );
  const held = [await boxAt(old).get(), await boxAt(old).read()];
  await old.stop();

  const { database } = await storesFor(target);
  const copy = () => run('copy', '--data', data, '--database', database);
  expect((await copy()).out).toContain('Scores: 3, boxes: 1, messages: 101, copies: 0.');
  expect((await copy()).err).toContain('already has');
  expect(await run('scores', '--database', database)).toEqual(await run('scores', '--data', data));
  const server = await serve({ data: target, now: Date.now });
  expect([await boxAt(server).get(), await boxAt(server).read()]).toEqual(held);
  expect(
    (await server.post('scores', { ticket, name: 'Ana', log: [wordLog('oter', 200)] })).body.id,
  ).toBe('4');
});
