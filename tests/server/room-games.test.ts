import { expect, test } from 'vitest';
import { togetherSetup, whoSetup, wordsSetup } from '../support/rooms';
import { PATIENT, serve } from './support/serve';

async function open(server, setup, ...nicknames) {
  const enter = async (client, event, request) => ({
    ...client,
    ...(await client.ask(event, request)),
  });
  const host = await enter(server.connect(), 'create', { setup });
  const join = (nickname) =>
    enter(server.connect(), 'join', { code: host.seat.code, language: 'en', nickname });
  const players = [];
  for (const nickname of nicknames) players.push(await join(nickname));
  return { host, players, join };
}

test('a room that is asked for again, even after a restart, is the same room', async () => {
  const server = await serve({ limits: { roomsPerAddress: 1 } });
  const request = { setup: wordsSetup(['otter']), attempt: 'an-attempt-whose-reply-was-lost' };
  const { seat } = await server.connect().ask('create', request);
  expect((await server.connect().ask('create', request)).seat).toEqual(seat);
  const other = { ...request, attempt: 'the-attempt-of-another-teacher' };
  expect(await server.connect().ask('create', other)).toEqual({ ok: false, reason: 'server-full' });
  await server.close();
  const restarted = await serve({ data: server.data });
  expect((await restarted.connect().ask('create', request)).seat).toEqual(seat);
});

test('with made-up nicknames only, no typed one is kept', async () => {
  const { players } = await open(
    await serve(),
    wordsSetup(['otter'], { madeUpNames: true }),
    'Ana',
    'Ana',
  );
  for (const { view } of players) expect(view.name).toMatch(/^\w+ \w+$/);
});

test('a phone can ask whether a room takes typed nicknames, within the limit on wrong codes', async () => {
  const server = await serve({ limits: { wrongCodes: { most: 1, each: 1, seconds: 300 } } });
  const peek = (code) => server.connect().ask('peek', { code });
  let code;
  for (const madeUpNames of [true, false]) {
    ({ code } = (await open(server, wordsSetup(['otter'], { madeUpNames }))).host.seat);
    expect(await peek(code)).toEqual({ ok: true, madeUpNames });
  }
  expect((await peek('AAAAA')).reason).toBe('no-such-room');
  expect((await peek(code)).reason).toBe('too-many-requests');
});

test('a move is called late only if its question closed without it', async () => {
  const setup = wordsSetup(['spell:otter', 'heron']);
  const { host, players } = await open(await serve(), setup, 'Ana', 'Ben');
  const [ana, ben] = players;
  const answer = { type: 'answer', number: 1, edition: 0, given: 'otter' };
  const isLate = async (player, event, move) => (await player.ask(event, move)).late === true;
  await host.ask('host', { type: 'start' });
  expect(await isLate(ana, 'play', answer)).toBe(false);
  for (const type of ['end-word', 'next']) {
    await host.ask('host', { type });
    expect([await isLate(ana, 'play', answer), await isLate(ben, 'play', answer)]).toEqual([
      false,
      true,
    ]);
  }
  await ana.guess('hz', 2);
  await host.ask('host', { type: 'end-word' });
  const resent = [...'hze'].map((letter) => isLate(ana, 'guess', { number: 2, letter }));
  expect(await Promise.all(resent)).toEqual([false, false, true]);
});

test.each([
  ['no rounds', { ...whoSetup() }],
  [
    'two games',
    { ...whoSetup(), rounds: [...whoSetup('star').rounds, ...wordsSetup(['a']).rounds] },
  ],
  ['a lesson with no end', togetherSetup(null)],
  ['a fifth shape', whoSetup('Ana Ruiz')],
])('a setup with %s is refused', async (_, setup) => {
  expect(await (await serve()).connect().ask('create', { setup })).toEqual({
    ok: false,
    reason: 'bad-request',
  });
});

test('a word to spell, a face and a lesson each outlive a restart', async () => {
  const first = await serve();
  const rooms = [];
  for (const [setup, given] of [
    [wordsSetup(['spell:otter']), 'oter'],
    [whoSetup('star'), 'star'],
    [togetherSetup()],
  ]) {
    const {
      host,
      players: [ana],
    } = await open(first, setup, 'Ana', 'Ben');
    const dealt = ana.next('view');
    await host.ask('host', { type: 'start' });
    const { asked } = (await dealt).round;
    const { view } = await ana.ask('play', {
      type: 'answer',
      number: 1,
      turn: asked?.turn,
      given: given ?? asked.options[0],
    });
    rooms.push({ seat: ana.seat, round: view.round });
  }
  await first.close();

  const server = await serve({ data: first.data });
  const answerIn = ({ given, picked, asked }) => given ?? picked ?? asked.picked;
  for (const { seat, round } of rooms) {
    const { view } = await server.connect().ask('rejoin', seat);
    expect(answerIn(view.round)).toEqual(expect.any(String));
    expect(answerIn(view.round)).toBe(answerIn(round));
  }
});

test('a lesson drains and ends with nobody doing anything', async () => {
  const { host, players } = await open(await serve(), togetherSetup(2), 'Ana');
  await host.ask('host', { type: 'start' });
  for (const { heard } of [host, ...players])
    await expect
      .poll(() => heard.at(-1), PATIENT)
      .toMatchObject({ phase: 'ended', round: { outcome: 'lost' } });
});
