import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { wordsSetup } from '../support/rooms';
import { classroom, PATIENT, serve } from './support/serve';

const refused = (reason) => ({ ok: false, reason });

test('a class plays a word, and nobody hears the answer early', async () => {
  const { host, players, join } = await classroom(await serve(), 'Ana', 'Ben');
  const [ana, ben] = players;
  const dealt = ana.next('view');
  await host.ask('host', { type: 'start' });
  expect(await dealt).toMatchObject({ phase: 'playing', hint: 'It swims' });
  const late = await join('Cy');
  expect(late.view.board).toBeNull();

  expect(await ana.guess('oter')).toMatchObject({ score: 150, board: { outcome: 'won' } });
  await ben.guess('zote');
  await late.guess('o');
  await expect.poll(() => host.heard.at(-1).players?.[1].score, PATIENT).toBe(100);
  expect(JSON.stringify([host.heard, ana.heard, ben.heard, late.heard])).not.toMatch(/otter|"R"/i);
  expect(JSON.stringify([host.heard, late.heard])).not.toMatch(/"[A-Z]"/);
  expect(JSON.stringify([host.heard, ben.heard])).not.toContain(ana.seat.token);

  const revealed = late.next('view');
  await ben.guess('r');
  expect(await revealed).toMatchObject({ phase: 'revealed', answer: 'otter' });
  const { view } = await host.ask('host', { type: 'next' });
  expect(view.phase).toBe('ended');
  expect(view.players.map(({ place }) => place)).toEqual([1, 2, 3]);
  expect((await join('Di')).view).toMatchObject({ phase: 'ended', ranking: null });
});

test('a room is made over long polling too, and passes on which game its screens draw', async () => {
  const host = (await serve()).connect({ transports: ['polling'] });
  const setup = wordsSetup(['niño', 'año']);
  expect((await host.ask('create', { setup })).view).toMatchObject({ game: 'words', count: 2 });
  const named = await host.ask('create', { setup: { ...setup, game: 'unheard-of' } });
  expect(named.view.game).toBe('unheard-of');
});

test('nicknames are tidied, screened, unique, or made up', async () => {
  const { join } = await classroom(await serve());
  expect((await join('  José \u202e\n M ')).view.name).toBe('José M');
  expect(await join('jose m')).toMatchObject(refused('name-taken'));
  expect(await join('mier\u200bda')).toMatchObject(refused('rude-name'));
  expect(await join('x'.repeat(31))).toMatchObject(refused('bad-request'));
  const made = [await join(undefined, 'es'), await join(' ', 'es')].map(({ view }) => view.name);
  expect(new Set(made).size).toBe(2);
});

test('only the host does a host’s actions, and nobody acts for another', async () => {
  const server = await serve();
  const { host, players } = await classroom(server, 'Ana', 'Ben');
  const [ana, ben] = players;
  await host.ask('host', { type: 'start' });
  const stranger = server.connect();
  for (const [client, event, request] of [
    [ana, 'host', { type: 'end-word' }],
    [ana, 'host', { type: 'remove', id: ben.view.id }],
    [ana, 'close'],
    [host, 'guess', { number: 1, letter: 'o' }],
    [host, 'leave'],
    [stranger, 'host', { type: 'end-game' }],
    [stranger, 'guess', { number: 1, letter: 'o' }],
  ]) {
    expect(await client.ask(event, request)).toEqual(refused('not-allowed'));
  }
  const asBen = { type: 'guess', id: ben.view.id, number: 1, letter: 'o' };
  expect(await host.ask('host', asBen)).toEqual(refused('bad-request'));
  expect((await ana.ask('guess', asBen)).view).toMatchObject({ name: 'Ana', score: 10 });
  expect((await ben.ask('rejoin', ben.seat)).view.score).toBe(0);
});

test('the host locks the room, removes a player and closes it', async () => {
  const { host, players, join } = await classroom(await serve(), 'Ana', 'Ben', 'Cy');
  const [ana, ben, cy] = players;
  await host.ask('host', { type: 'lock', locked: true });
  expect(await join('Di')).toMatchObject(refused('room-locked'));
  expect((await ben.ask('rejoin', ben.seat)).ok).toBe(true);

  const removed = ana.next('gone');
  await host.ask('host', { type: 'remove', id: ana.view.id });
  expect(await removed).toBe('removed');
  expect(await ana.ask('guess', { number: 0, letter: 'a' })).toEqual(refused('not-allowed'));
  expect(await ana.ask('rejoin', ana.seat)).toEqual(refused('removed'));

  await cy.ask('leave');
  await host.ask('host', { type: 'lock', locked: false });
  expect((await join('Cy')).ok).toBe(true);

  const ended = ben.next('gone');
  await host.ask('close');
  expect(await ended).toBe('room-ended');
  expect(await ben.ask('rejoin', ben.seat)).toEqual(refused('room-ended'));
  expect(await join('Di')).toMatchObject(refused('no-such-room'));
});

test('a player and the host come back to their places', async () => {
  const server = await serve();
  const { host, players } = await classroom(server, 'Ana');
  const [ana] = players;
  await host.ask('host', { type: 'start' });
  const { board } = await ana.guess('zt');
  ana.socket.close();
  await expect.poll(() => host.heard.at(-1).players?.[0].online, PATIENT).toBe(false);

  const seat = { ...ana.seat, code: ` ${ana.seat.code.toLowerCase()}` };
  const { view } = await server.connect().ask('rejoin', seat);
  expect(view).toMatchObject({ name: 'Ana', score: 30, board: { guesses: board.guesses } });

  const replaced = host.next('gone');
  const again = await server.connect().ask('rejoin', host.seat);
  expect(again.view.players).toMatchObject([{ score: 30, online: true }]);
  expect(await replaced).toBe('opened-elsewhere');
  expect(await host.ask('close')).toEqual(refused('not-allowed'));
});

test('a token opens no other room, and one from another store is told so', async () => {
  const server = await serve();
  const [{ host }, other] = [await classroom(server), await classroom(server)];
  const elsewhere = { ...host.seat, code: other.host.seat.code };
  expect(await host.ask('rejoin', elsewhere)).toEqual(refused('room-ended'));

  const dropped = host.next('disconnect');
  await server.close();
  expect(await dropped).toBe('transport close');
  expect(host.heard).not.toContain('room-ended');
  const restarted = (await serve()).connect();
  expect(await restarted.ask('rejoin', host.seat)).toEqual(refused('server-restarted'));
});

const ATTEMPT = 'an-attempt-whose-reply-was-lost';
const DEVICE = 'the-tablet-at-the-back-desk';

test('a Join that is sent again gets the same seat, even once the room is locked', async () => {
  const server = await serve();
  const { host } = await classroom(server);
  const request = { code: host.seat.code, language: 'en', nickname: 'Ana', attempt: ATTEMPT };
  const first = await server.connect().ask('join', request);
  await host.ask('host', { type: 'lock', locked: true });
  const client = server.connect();
  expect((await client.ask('join', request)).seat).toEqual(first.seat);
  expect((await client.ask('join', request)).seat).toEqual(first.seat);
  expect(client.heard).not.toContain('opened-elsewhere');
  expect((await host.ask('host', { type: 'start' })).view.players).toMatchObject([
    { online: true },
  ]);
});

test('a removed player cannot come straight back on that device or under that name', async () => {
  const server = await serve();
  const { host, join } = await classroom(server);
  const onTablet = (nickname) =>
    server
      .connect()
      .ask('join', { code: host.seat.code, language: 'en', nickname, device: DEVICE });
  await host.ask('host', { type: 'remove', id: (await onTablet('Ana')).view.id });
  expect(await onTablet('Zed')).toEqual(refused('removed'));
  expect(await join('ANÁ')).toMatchObject(refused('name-taken'));
  expect((await join('Zed')).ok).toBe(true);
});

test('moves that are sent again count once', async () => {
  const server = await serve();
  const host = server.connect();
  const setup = wordsSetup(['cat', 'cot', 'cut']);
  const { code } = (await host.ask('create', { setup })).seat;
  const ana = server.connect();
  await ana.ask('join', { code, language: 'en' });
  await host.ask('host', { type: 'start' });
  await Promise.all([...'zczc'].map((letter) => ana.ask('guess', { number: 1, letter })));
  expect(await ana.guess('z')).toMatchObject({ score: 10, board: { missesLeft: 9 } });
  for (const type of ['end-word', 'next', 'end-word', 'next'])
    await host.ask('host', { type, number: 1 });
  expect(await ana.guess('t')).toMatchObject({
    phase: 'playing',
    number: 2,
    board: { guesses: [] },
  });
});

test('what was held up on a page’s old connection does not take the seat from its new one', async () => {
  const server = await serve();
  const { seat } = (await classroom(server, 'Ana')).players[0];
  const [old, fresh] = [1, 2].map((dial) => server.connect({ auth: { page: 'one', dial } }));
  await fresh.ask('rejoin', seat);
  expect(await old.ask('rejoin', seat)).toEqual(refused('opened-elsewhere'));
  expect((await fresh.guess('a')).name).toBe('Ana');
});

test('after a restart the room is as it was, and whoever has not come back is away', async () => {
  const first = await serve();
  const { host, players } = await classroom(first, 'Ana', 'Ben');
  await host.ask('host', { type: 'start' });
  const { guesses } = (await players[0].guess('zt')).board;
  await first.close();

  const server = await serve({ data: first.data });
  const [teacher, ana] = [server.connect(), server.connect()];
  expect((await ana.ask('rejoin', players[0].seat)).view).toMatchObject({
    score: 30,
    board: { guesses },
  });
  await teacher.ask('rejoin', host.seat);
  const online = () =>
    (teacher.heard.at(-1).view ?? teacher.heard.at(-1)).players.map((it) => it.online);
  await expect.poll(online, PATIENT).toEqual([true, false]);
  expect((await ana.guess('oer')).board.outcome).toBe('won');
});

test('a room where nothing is played expires, and nothing of it is left', async () => {
  const first = await serve({ limits: { roomIdleMs: 2000 } });
  const { host } = await classroom(first);
  expect(await host.next('gone')).toBe('room-ended');
  await first.close();
  const server = await serve({ data: first.data });
  expect(await server.connect().ask('rejoin', host.seat)).toEqual(refused('room-ended'));
});

test('a phone that has gone to sleep is dropped on stopping', { timeout: 20_000 }, async () => {
  const { url, close } = await serve();
  const key = { 'sec-websocket-key': btoa('sixteen letters!'), 'sec-websocket-version': 13 };
  const headers = { connection: 'upgrade', upgrade: 'websocket', ...key };
  const request = get(`${url}/socket.io/?EIO=4&transport=websocket`, { headers });
  const [, silent] = await once(request, 'upgrade');
  // It never answers the server's goodbye, which the socket library would wait 30 seconds for.
  silent.on('error', () => undefined).resume();
  await close();
  await expect.poll(() => silent.destroyed, PATIENT).toBe(true);
});
