import * as v from 'valibot';
import { expect, test } from 'vitest';
import { asTap } from '@/engine/wake-up/second-term/ranked-log';
import { boardSchema } from '@/protocol/board-api';
import { ticketSchema } from '@/protocol/ranked-api';
import { issueTicket, readTicket } from '@/server/scores/tickets';
import { nudger, planner, playTerm } from '../support/second-term-players';
import { tapsFor, wordLog } from './support/logs';
import { ANIMALS, serve } from './support/serve';

const DAY = 86_400_000;

/** Plays a game that takes a minute, and returns what the browser would submit. */
async function play(server, name, log = [wordLog('oter')]) {
  const { body } = await server.post('tickets', ANIMALS);
  server.clock.now += 60_000;
  return { ticket: v.parse(ticketSchema, body).id, name, log };
}

async function board(server, query = 'board=words/easy') {
  const entries = v.parse(boardSchema, (await server.get(`scores?${query}`)).body);
  return entries.map(({ name, points }) => `${name} ${points}`);
}

test('a game is scored by replay and entered once, days later and across a restart', async () => {
  const first = await serve();
  const submission = { ...(await play(first, 'Ana')), points: 9999 };
  await first.close();
  const server = await serve({ data: first.data });
  server.clock.now += 9 * DAY;
  const replies = await Promise.all([1, 2].map(() => server.post('scores', submission)));
  server.clock.now += 99 * DAY;
  replies.push(await server.post('scores', { ...submission, name: 'Ben' }));
  expect(replies).toMatchObject(Array(3).fill({ status: 200, body: { id: '1', name: 'Ana' } }));
  expect(await board(server)).toEqual(['Ana 150']);
});

test.each([
  ['rude-name', { name: 'sh1t' }],
  ['bad-request', { name: ' ' }],
  ['bad-request', { log: [wordLog('oter', -1)] }],
  ['bad-request', { log: Array(301).fill(wordLog('oter')) }],
  ['bad-log', { log: [wordLog('dog')] }],
  ['bad-log', { log: [[0, 6000]] }],
  ['no-score', { log: [] }],
  ['too-fast', { log: [wordLog('oter', 20_000)] }],
  ['too-fast', { log: Array(20).fill(wordLog('oter', 10)) }],
  ['bad-ticket', { ticket: 'made.up' }],
])('%s does not use up the ticket (%#)', async (reason, change) => {
  const server = await serve();
  const submission = await play(server, 'Ana');
  expect((await server.post('scores', { ...submission, ...change })).body).toEqual({ reason });
  expect(await board(server)).toEqual([]);
  expect((await server.post('scores', submission)).status).toBe(200);
});

test('a ticket that is altered, another server’s, or a month old is refused', async () => {
  const server = await serve();
  const submission = await play(server, 'Ana');
  const [text, signature] = submission.ticket.split('.');
  const harder = btoa(Buffer.from(text, 'base64url').toString().replace('easy', 'hard'));
  const refusal = { status: 422, body: { reason: 'bad-ticket' } };
  expect(await server.post('scores', { ...submission, ticket: `${harder}.${signature}` })).toEqual(
    refusal,
  );
  expect(await (await serve()).post('scores', submission)).toEqual(refusal);
  server.clock.now += 31 * DAY;
  expect(await server.post('scores', submission)).toEqual(refusal);
});

test('Wake Up takes the whole lesson’s time, and ties go to the more energetic class', async () => {
  const server = await serve();
  for (const [name, perSecond] of Object.entries({ Ana: 4, Ben: 15, Cy: 4 })) {
    const { body: ticket } = await server.post('tickets', { game: 'wake-up', levelId: '1' });
    const submission = { ticket: ticket.id, name, log: tapsFor(ticket, { perSecond }) };
    server.clock.now += 30_000;
    expect((await server.post('scores', submission)).body).toEqual({ reason: 'too-fast' });
    server.clock.now += 5000;
    await server.post('scores', submission);
  }
  expect(await board(server, 'board=wake-up/1')).toEqual(['Ben 1200', 'Ana 1200', 'Cy 1200']);
});

test('a second-term lesson is replayed with its tools, and only a pass is entered', async () => {
  const server = await serve();
  const { body: ticket } = await server.post('tickets', { game: 'wake-up', levelId: '18' });
  server.clock.now += 60_000;
  const [planned, hurried] = [planner, nudger].map((player) =>
    playTerm('18', player, { seed: ticket.seed }),
  );
  const submit = async (log) =>
    (await server.post('scores', { ticket: ticket.id, name: 'Ana', log })).body;
  expect(await submit(hurried.moves.map(asTap))).toEqual({ reason: 'no-score' });
  expect(await submit([[40, 6000]])).toEqual({ reason: 'bad-log' });
  await submit(planned.moves.map(asTap));
  expect(await board(server, 'board=wake-up/18')).toEqual([`Ana ${planned.points}`]);
});

test('boards cover today, the week since Monday, and all time', async () => {
  const server = await serve();
  for (const [name, day] of Object.entries({ Sun: 13, Mon: 14, Wed: 16 })) {
    server.clock.now = new Date(2030, 0, day).getTime();
    await server.post('scores', await play(server, name));
  }
  const of = (period) => board(server, `board=words/easy&period=${period}`);
  expect(await of('today')).toEqual(['Wed 150']);
  expect(await of('week')).toEqual(['Mon 150', 'Wed 150']);
  expect(await of('all')).toEqual(['Sun 150', 'Mon 150', 'Wed 150']);
});

test('a ticket is given only for a list’s length, but one that was issued without it is still read', async () => {
  const server = await serve();
  const choice = { ...ANIMALS, listLength: undefined };
  expect((await server.post('tickets', choice)).body.reason).toBe('bad-request');
  expect(readTicket(issueTicket(choice, 'secret', 0).id, 'secret').choice).toEqual(choice);
});

test('what is not ranked gets no ticket and has no board', async () => {
  const { get, post } = await serve();
  expect((await post('tickets', { game: 'classmates' })).status).toBe(400);
  expect((await post('tickets', { ...ANIMALS, level: 'hard' })).body.reason).toBe('no-words');
  expect((await get('scores?board=classmates/demo/hangman')).status).toBe(400);
});
