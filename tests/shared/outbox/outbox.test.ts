// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { backgroundSync } from '../../../scripts/site/background-sync';
import { fixture } from '../../support/fixtures';

const fetch = vi.fn();
const accepting = (reply) => async () => Response.json(reply);
const refusing = (reason) => async () => Response.json({ reason }, { status: 422 });
const lettersIn = (key) => JSON.parse(localStorage.getItem(`neon-recess:${key}`)).state.letters;

/** Loads the page with these saves. */
async function load(saves) {
  for (const [key, save] of Object.entries(saves))
    localStorage.setItem(`neon-recess:${key}`, JSON.stringify(save));
  vi.resetModules();
  return (await import('@/app/outboxes')).sendAllOutboxes;
}

beforeEach(() => {
  vi.stubGlobal('fetch', fetch.mockReset());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  localStorage.clear();
});
afterEach(() => vi.useRealTimers());

const RESULTS = { 'sealed-outbox': fixture('sealed-outbox') };
const [result] = RESULTS['sealed-outbox'].state.letters;

test('a result that a release left waiting is delivered', async () => {
  fetch.mockImplementation(accepting({ seq: 1 }));
  await (
    await load(RESULTS)
  )();
  expect(fetch.mock.calls).toMatchObject([
    [`/api/boxes/${result.boxId}/messages`, { body: JSON.stringify({ sealed: result.sealed }) }],
  ]);
  expect(lettersIn('sealed-outbox')).toEqual([{ ...result, sealed: '', status: 'sent' }]);
});

test.each([
  ['no-such-box', 'no-such-box'],
  ['too-large', 'too-large'],
  ['box-full', 'waiting'],
  ['store-full', 'waiting'],
  ['too-many-requests', 'waiting'],
  ['a reason from a later version', 'waiting'],
])('a result refused as %s is kept whole, as %s', async (reason, status) => {
  fetch.mockImplementation(refusing(reason));
  await (
    await load(RESULTS)
  )();
  expect(lettersIn('sealed-outbox')).toEqual([{ ...result, status }]);
});

test('a letter is tried less and less often, until it is taken', async () => {
  fetch.mockImplementation(async () => new Response('<h1>Sign in to the Wi-Fi</h1>'));
  await (
    await load(RESULTS)
  )();
  await vi.advanceTimersByTimeAsync((15 + 30 + 60 + 120 + 120) * 1000);
  expect(fetch).toHaveBeenCalledTimes(6);
  fetch.mockImplementation(accepting({ seq: 1 }));
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(fetch).toHaveBeenCalledTimes(7);
  expect(lettersIn('sealed-outbox')).toMatchObject([{ status: 'sent' }]);
});

test('the cap drops only notes of delivery', async () => {
  const refused = { ...result, id: 'refused', status: 'no-such-box' };
  const sent = Array.from({ length: 200 }, (_, at) => ({ ...result, id: `${at}`, status: 'sent' }));
  fetch.mockImplementation(accepting({ seq: 1 }));
  await (
    await load({ 'sealed-outbox': { version: 1, state: { letters: [refused, ...sent, result] } } })
  )();
  expect(lettersIn('sealed-outbox').slice(0, 2)).toEqual([refused, sent[1]]);
});

const SCORES = { outbox: fixture('outbox') };
const [score] = SCORES.outbox.state.letters;
const ENTRY = {
  id: 'one',
  name: 'Ada',
  board: 'words/en/animals/easy',
  points: 10,
  at: 1,
  tiebreak: 0,
};

test('a score that a release left waiting is delivered', async () => {
  fetch.mockImplementation(accepting(ENTRY));
  await (
    await load(SCORES)
  )();
  const { ticket, name, log } = score;
  expect(fetch.mock.calls).toMatchObject([
    ['/api/scores', { body: JSON.stringify({ ticket, name, log }) }],
  ]);
  expect(lettersIn('outbox')).toEqual([{ ...score, log: [], status: 'sent' }]);
});

test.each([
  ['rude-name', 'rude-name'],
  ['server-error', 'waiting'],
])('a score refused as %s keeps its log, as %s', async (reason, status) => {
  fetch.mockImplementation(refusing(reason));
  await (
    await load(SCORES)
  )();
  expect(lettersIn('outbox')).toEqual([{ ...score, status }]);
});

test('a late refusal of the old name does not undo the new one', async () => {
  const sendAll = await load(SCORES);
  const { submitScore } = await import('@/shared/scores/sending');
  fetch.mockRejectedValue(new TypeError('Failed to fetch')).mockImplementationOnce(() => {
    submitScore({ ticket: score.ticket, log: score.log, name: 'Bo' });
    return refusing('rude-name')();
  });
  await sendAll();
  expect(lettersIn('outbox')).toEqual([{ ...score, name: 'Bo' }]);
});

test('the service worker queues an outbox’s requests, and not a profile', async () => {
  fetch.mockRejectedValue(new TypeError('Failed to fetch'));
  await (
    await load({ ...RESULTS, ...SCORES })
  )();
  const { postMessage } = await import('@/shared/boxes/box-client');
  await expect(postMessage('box', 'profile')).rejects.toThrow('no-answer');
  const queued = fetch.mock.calls.map(([url, init]) =>
    backgroundSync.urlPattern({ request: new Request(url, init) }),
  );
  expect(queued).toEqual([true, true, false]);
});

test('the service worker sends each letter once, and keeps what the server could not take', async () => {
  const entries = ['200', '200', '502', '404', '502', '429'].map((body) => ({
    request: new Request('/api/scores', { method: 'POST', body }),
  }));
  const queue = {
    shiftRequest: () => entries.shift(),
    pushRequest: (entry) => entries.push(entry),
  };
  fetch.mockImplementation(
    async (request) => new Response('', { status: Number(await request.text()) }),
  );
  await expect(backgroundSync.options.backgroundSync.options.onSync({ queue })).rejects.toThrow(
    'still waiting',
  );
  expect(fetch).toHaveBeenCalledTimes(4);
  expect(await Promise.all(entries.map(({ request }) => request.text()))).toEqual(['502', '429']);
});
