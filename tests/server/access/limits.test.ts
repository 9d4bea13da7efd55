import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '@/server/access/limits';
import { log } from '@/server/log';
import { hangmanSetup, OTTER, wordsSetup } from '../../support/rooms';
import { boxAt, from, TOKEN } from '../support/box';
import { classroom, PATIENT, serve } from '../support/serve';

/** A rate that never refills within a test. */
const only = (burst) => ({ burst, perSecond: 1e-4 });
const atMost = (most) => ({ most, seconds: 3600 });
const create = ['create', { setup: OTTER }];
const reasonOf = async (reply) => (await reply).reason;

test.each([
  ['create', null],
  ['create', { setup: wordsSetup(Array(51).fill('otter')) }],
  ['create', { setup: { ...OTTER, game: '../../secret' } }],
  ['create', { language: 'en', category: 'animals', level: 'easy', count: 1 }],
  ['join', { code: 5, language: 'en' }],
  ['rejoin', []],
  ['guess', { number: 1, letter: 'abcdefghij' }],
  ['host', { type: 'join' }],
  ['unheard-of', {}],
])('%s with bad input is refused (%#)', async (event, request) => {
  const client = (await serve()).connect();
  client.socket.emit(event, request);
  expect(await reasonOf(client.ask(event, request))).toBe('bad-request');
});

const TOWER = `a${'\u0301\u0316'.repeat(1000)}`;
const score = { ticket: 'made.up', name: 'Ana', log: [] };

test.each([
  ['scores', { ...score, name: TOWER }],
  ['scores', { ...score, ticket: TOWER }],
  ['scores', { ...score, log: [{ guesses: [[TOWER, 1]], endedAtMs: 1 }] }],
  ['join', { code: 'BCDFG', language: 'en', nickname: TOWER }],
  ['join', { code: TOWER, language: 'en' }],
  ['rejoin', { code: 'BCDFG', token: TOWER }],
  ['guess', { number: 1, letter: TOWER }],
  ['create', { setup: hangmanSetup({ word: TOWER, hint: null }) }],
  ['create', { setup: hangmanSetup({ word: 'otter', hint: TOWER.repeat(2) }) }],
])('a long text in %s is refused before it is normalised (%#)', async (target, request) => {
  const server = await serve();
  const normalize = vi.spyOn(String.prototype, 'normalize');
  onTestFinished(() => normalize.mockRestore());
  const reply =
    target === 'scores'
      ? (await server.post(target, request)).body
      : await server.connect().ask(target, request);
  expect(reply.reason).toBe('bad-request');
  expect(normalize.mock.contexts.map(String).includes(TOWER)).toBe(false);
});

test.each([{ rooms: 1 }, { roomsPerAddress: 1 }])('%j', async (limits) => {
  const server = await serve({ limits });
  const { host } = await classroom(server);
  expect(await reasonOf(server.connect().ask(...create))).toBe('server-full');
  await host.ask('close');
  expect((await host.ask(...create)).ok).toBe(true);
});

test.each([{ rooms: 1 }, { roomsPerAddress: 1 }])(
  'with %j, a finished game gives way once its host has gone',
  async (limits) => {
    const server = await serve({ limits });
    const { host, players } = await classroom(server, 'Ana');
    await host.ask('host', { type: 'end-game' });
    expect(await reasonOf(server.connect().ask(...create))).toBe('server-full');
    const gone = players[0].next('gone');
    host.socket.close();
    await expect.poll(async () => (await server.connect().ask(...create)).ok, PATIENT).toBe(true);
    expect(await gone).toBe('room-ended');
  },
);

test('rooms opened at the same moment are all counted', async () => {
  const server = await serve({ limits: { roomsPerAddress: 2 } });
  const replies = await Promise.all([1, 2, 3, 4].map(() => server.connect().ask(...create)));
  expect(replies.filter(({ ok }) => ok)).toHaveLength(2);
});

test('a room of 300 all get made-up names at once, and the next is refused', async () => {
  const { host, join } = await classroom(await serve());
  const replies = await Promise.all(Array.from({ length: 301 }, () => join()));
  expect(replies.flatMap(({ reason }) => reason ?? [])).toEqual(['room-full']);
  const { players } = (await host.ask('host', { type: 'start' })).view;
  expect(new Set(players.map(({ name }) => name)).size).toBe(300);
});

test.each([
  [0, ['1.1.1.1', '2.2.2.2'], 'server-full'],
  [1, ['1.1.1.1', '2.2.2.2'], undefined],
  [1, ['1.1.1.1, 3.3.3.3', '2.2.2.2, 3.3.3.3'], 'server-full'],
  [1, ['3.3.3.3:1000', '3.3.3.3:2000'], 'server-full'],
  [1, ['2001:db8:0:1::1', '[2001:DB8:0:1:a:b:c:d]:2000'], 'server-full'],
  [1, ['2001:db8::1', '2001:db8:0:0:ffff::1%eth0'], 'server-full'],
  [1, ['2001:db8:0:1::1', '2001:db8:0:2::1'], undefined],
  [1, ['::ffff:192.0.2.1', '::ffff:192.0.2.2'], undefined],
  [1, ['::ffff:192.0.2.1', '192.0.2.1'], 'server-full'],
  [2, ['1.1.1.1, 3.3.3.3', '2.2.2.2, 3.3.3.3'], undefined],
])('behind %i proxies, rooms for %j', async (trustProxy, senders, reason) => {
  const server = await serve({ trustProxy, staffPasscode: 'off', limits: { roomsPerAddress: 1 } });
  const at = (sender) => server.connect({ extraHeaders: { 'x-forwarded-for': sender } });
  await at(senders[0]).ask(...create);
  expect(await reasonOf(at(senders[1]).ask(...create))).toBe(reason);
});

test('a full room, and a full server', async () => {
  const server = await serve({ limits: { playersPerRoom: 1, connections: 3 } });
  const { join } = await classroom(server, 'Ana');
  expect(await reasonOf(join('Ben'))).toBe('room-full');
  expect(await server.connect().next('gone')).toBe('server-full');
});

test('guessing at codes stops new joins from that address, and no game under way', async () => {
  const server = await serve({ limits: { wrongCodes: atMost(2) } });
  const { players, join } = await classroom(server, 'Ana', 'Ben', 'Cy');
  const attempt = () => reasonOf(server.connect().ask('join', { code: 'AAAAA', language: 'en' }));
  expect([await attempt(), await attempt()]).toEqual(['no-such-room', 'no-such-room']);
  expect(await attempt()).toBe('too-many-requests');
  expect(await reasonOf(join('Di'))).toBe('too-many-requests');
  expect((await server.connect().ask('rejoin', players[0].seat)).ok).toBe(true);
});

test('one socket cannot open room after room', async () => {
  const { host } = await classroom(await serve({ limits: { entries: only(1) } }));
  expect(await reasonOf(host.ask(...create))).toBe('too-many-requests');
});

test('a socket that floods is refused, then cut off, and its neighbour plays on', async () => {
  const server = await serve({ limits: { messages: only(2), flood: only(3) } });
  const [ana, ben] = (await classroom(server, 'Ana', 'Ben')).players;
  const guess = ['guess', { number: 0, letter: 'a' }];
  expect((await ana.ask(...guess)).ok).toBe(true);
  expect(await reasonOf(ana.ask(...guess))).toBe('too-many-requests');
  await expect(ana.ask(...guess)).rejects.toThrow('disconnected');
  expect(ana.heard.at(-1)).toBe('too-many-requests');
  expect((await ben.ask(...guess)).ok).toBe(true);
});

test('the largest pack fits in a message, and a larger message ends its connection', async () => {
  const client = (await serve()).connect();
  const cards = Array(50).fill({ word: 'ệ'.repeat(120), hint: '語'.repeat(600) });
  expect((await client.ask('create', { setup: hangmanSetup(...cards) })).ok).toBe(true);
  await expect(client.ask('join', 'x'.repeat(200_000))).rejects.toThrow('disconnected');
});

test('requests are limited in size and in rate', async () => {
  const server = await serve({ limits: { requests: atMost(3), submittedBytes: atMost(150) } });
  const tooMany = { status: 429, body: { reason: 'too-many-requests' } };
  expect((await server.post('scores', 'x'.repeat(100))).status).toBe(400);
  expect(await server.post('scores', 'x'.repeat(100))).toEqual(tooMany);
  expect(await server.post('scores', 'x'.repeat(300_000))).toEqual({
    status: 413,
    body: { reason: 'too-large' },
  });
  expect(await server.get('health')).toEqual(tooMany);
});

const statusOf = async (reply) => (await reply).status;
const posting = (name, body) => ({
  method: 'POST',
  headers: from(name),
  body: JSON.stringify(body),
});
const socketOf = (server, name) => server.connect({ query: from(name) });
let boxes = 0;

/** Each uses one of a limit, and says whether it was let through. */
const USES = {
  requests: async (server, name) =>
    (await statusOf(server.get('info', { headers: from(name) }))) === 200,
  submittedBytes: async (server, name) =>
    (await statusOf(server.get('scores', posting(name, 1)))) === 400,
  wrongCodes: async (server, name) =>
    (await reasonOf(socketOf(server, name).ask('join', { code: 'AAAAA', language: 'en' }))) ===
    'no-such-room',
  wrongPasscodes: async (server, name) =>
    (await statusOf(server.get('staff', posting(name, { passcode: 'guess' })))) === 403,
  handshakes(server, name) {
    const { next } = socketOf(server, name);
    return Promise.race([
      next('connect').then(() => true),
      next('connect_error').then(() => false),
    ]);
  },
  newRooms: async (server, name) => (await socketOf(server, name).ask(...create)).ok,
  newBoxes: async (server, name) =>
    (await statusOf(boxAt(server, TOKEN + boxes++, from(name)).put())) === 200,
  boxedBytes: async (server, name) =>
    (await statusOf(boxAt(server, TOKEN + boxes++, from(name)).put('homework', 'x'))) === 200,
};

test.each(Object.keys(USES))('of an address’s %s, one page gets only its share', async (limit) => {
  const warnings = vi.spyOn(log, 'warn').mockImplementation(() => {});
  onTestFinished(() => warnings.mockRestore());
  const server = await serve({
    limits: { [limit]: { ...atMost(2), each: 1 } },
    staffPasscode: limit === 'wrongPasscodes' ? 'chalk' : undefined,
  });
  const passed = [];
  for (const name of ['joker', 'joker', 'joker', null, null, null, 'Ana', 'Ben'])
    passed.push(await USES[limit](server, name));
  expect(passed).toEqual([true, false, false, true, true, false, true, false]);
  expect(LIMITS[limit].each).toBeLessThan(LIMITS[limit].most / 3);
});

test('neither one page nor the unnamed take all the sockets, and one that closes frees its place', async () => {
  const limits = { connections: 4, connectionsPerAddress: 2, connectionsPerSender: 1 };
  const server = await serve({ limits });
  const enters = (client) =>
    client.ask('ping').then(
      () => true,
      () => false,
    );
  const first = socketOf(server, 'joker');
  const entered = [await enters(first)];
  for (const name of ['joker', null, null, null, 'Ana'])
    entered.push(await enters(socketOf(server, name)));
  expect(entered).toEqual([true, false, true, true, false, true]);
  first.socket.close();
  await expect.poll(() => enters(socketOf(server, 'joker')), PATIENT).toBe(true);
});
