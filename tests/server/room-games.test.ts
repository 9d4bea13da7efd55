import * as v from 'valibot';
import { expect, test } from 'vitest';
import { togetherSetup, whoSetup, wordsSetup } from '../support/rooms';
import { releasedReason, releasedView } from './support/first-release';
import { PATIENT, serve } from './support/serve';

let pages = 0;
const current = (server) => server.connect({ auth: { page: `page ${++pages}`, dial: 1 } });

async function open(server, setup, ...nicknames) {
  const enter = async (client, event, request) => ({
    ...client,
    ...(await client.ask(event, request)),
  });
  const host = await enter(current(server), 'create', { setup });
  const join = (nickname, client = current(server)) =>
    enter(client, 'join', { code: host.seat.code, language: 'en', nickname });
  const players = [];
  for (const nickname of nicknames) players.push(await join(nickname));
  return { host, players, join };
}

/** Parses all that a client has heard as the first release would, which throws at what it does not know. */
function heardAsReleased({ heard }) {
  return heard.map((message) => {
    const told = message.view ?? message.reason ?? message;
    return v.parse(typeof told === 'string' ? releasedReason : releasedView, told);
  });
}

test('a client of the first release plays hangman beside a new one, with a countdown, teams and no clock', async () => {
  const server = await serve();
  const { host, players, join } = await open(
    server,
    wordsSetup(['otter'], { teams: 2, seconds: null }),
    'Ana',
  );
  const old = await join('Old', server.connect());
  await host.ask('host', { type: 'start', countdown: true });
  await expect.poll(() => old.heard.at(-1).phase, PATIENT).toBe('playing');
  await old.guess('oter');
  await players[0].guess('zoter');
  await host.ask('host', { type: 'next' });
  await expect.poll(() => old.heard.at(-1).phase, PATIENT).toBe('ended');
  expect(heardAsReleased(old).at(-1)).toMatchObject({
    score: 150,
    ranking: { place: 1, outOf: 2 },
  });

  const gone = old.next('gone');
  await host.ask('host', { type: 'again', edition: 0, setup: whoSetup('star') });
  await gone;
  expect(heardAsReleased(old).at(-1)).toBe('bad-request');
});

const greek = wordsSetup(['γάτα']);
greek.rounds[0].card.language = 'el';

test.each([
  ['a mix', wordsSetup(['otter', 'spell:heron'])],
  ['Greek keys', greek],
  ['a lesson', togetherSetup()],
  ['faces', whoSetup('star')],
])('it is refused a room of %s, and leaves no seat there', async (_, setup) => {
  const server = await serve();
  const { host, players, join } = await open(server, setup, 'Ana');
  const old = await join('Old', server.connect());
  await old.ask('rejoin', players[0].seat);
  await old.ask('create', { setup });
  expect(heardAsReleased(old)).toEqual(['bad-request', 'bad-request', 'bad-request']);
  expect((await host.ask('host', { type: 'start' })).view.players).toMatchObject([
    { name: 'Ana', online: true },
  ]);
});

test('a room that is asked for again, even after a restart, is the same room', async () => {
  const server = await serve({ limits: { roomsPerAddress: 1 } });
  const request = { setup: wordsSetup(['otter']), attempt: 'an-attempt-whose-reply-was-lost' };
  const { seat } = await current(server).ask('create', request);
  expect((await current(server).ask('create', request)).seat).toEqual(seat);
  const other = { ...request, attempt: 'the-attempt-of-another-teacher' };
  expect(await current(server).ask('create', other)).toEqual({ ok: false, reason: 'server-full' });
  await server.close();
  const restarted = await serve({ data: server.data });
  expect((await current(restarted).ask('create', request)).seat).toEqual(seat);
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
  const peek = (code) => current(server).ask('peek', { code });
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
  expect(await current(await serve()).ask('create', { setup })).toEqual({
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
    const { view } = await current(server).ask('rejoin', seat);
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
