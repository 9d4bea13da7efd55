import { beforeEach, expect, test, vi } from 'vitest';
import { log } from '@/server/log';
import { from } from '../support/box';
import { serve } from '../support/serve';

const HOUR = 3_600_000;
const KEY = 'secret-key';
const reply = (word, init) => Response.json({ word, results: [{ definition: 'a pet' }] }, init);

beforeEach(() => void vi.spyOn(log, 'warn').mockImplementation(() => {}));

async function proxyTo(respond, options) {
  const fetch = vi.fn(async () => respond());
  const server = await serve({ words: { key: KEY, fetch }, ...options });
  return { ...server, fetch, word: () => server.get('word?level=easy') };
}

test('without a key there are no words', async () => {
  const { get } = await serve();
  expect((await get('info')).body).toEqual({ address: null, words: false });
  expect((await get('word?level=easy')).status).toBe(204);
});

test('a screened word comes through, and the key stays behind', async () => {
  const words = ['tart', "it's", 'dog'];
  const { get, word, fetch } = await proxyTo(() => reply(words.shift()));
  expect((await get('info')).body).toEqual({ address: null, words: true });
  expect(await word()).toEqual({ status: 200, body: { word: 'dog', hints: ['a pet'] } });
  expect(fetch.mock.lastCall[1].headers['x-rapidapi-key']).toBe(KEY);
  expect((await get('word?level=any')).status).toBe(400);
});

test.each([
  ['401', () => reply(KEY, { status: 401 }), 1],
  ['403', () => reply(KEY, { status: 403 }), 1],
  ['429', () => reply(KEY, { status: 429 }), 1],
  [
    'the last of the quota',
    () => reply('?', { headers: { 'x-ratelimit-requests-remaining': '0' } }),
    1,
  ],
  [
    'going over the quota',
    () => reply('?', { headers: { 'x-ratelimit-requests-remaining': '-3' } }),
    1,
  ],
  ['500', () => reply(KEY, { status: 500 }), 2],
  ['nonsense', () => new Response('<html>'), 2],
  ['no network', () => Promise.reject(new TypeError(KEY)), 2],
  ['only unfit words', () => reply('kill'), 6],
])('after %s, two requests get no word', async (_, respond, calls) => {
  const { word, fetch, clock } = await proxyTo(respond);
  expect([await word(), await word()]).toEqual(Array(2).fill({ status: 204, body: null }));
  expect(fetch).toHaveBeenCalledTimes(calls);
  clock.now += 24 * HOUR;
  await word();
  expect(fetch.mock.calls.length).toBeGreaterThan(calls);
});

test('the cap holds across a restart and past midnight, for a whole day', async () => {
  const limits = { wordCallsPerDay: 2 };
  const first = await proxyTo(() => reply('dog'), { limits });
  await Promise.all([first.word(), first.word(), first.word()]);
  expect(first.fetch).toHaveBeenCalledTimes(2);
  await first.close();
  const { word, clock } = await proxyTo(() => reply('dog'), { limits, data: first.data });
  clock.now += 23 * HOUR;
  expect((await word()).status).toBe(204);
  clock.now += 2 * HOUR;
  expect((await word()).status).toBe(200);
});

test('one page cannot spend the day’s calls', async () => {
  const limits = { onlineWords: { most: 5, each: 1, seconds: 3600 } };
  const { get, fetch } = await proxyTo(() => reply('dog'), { limits });
  const statuses = [];
  for (const name of ['joker', 'joker', 'Ana'])
    statuses.push((await get('word?level=easy', { headers: from(name) })).status);
  expect(statuses).toEqual([200, 204, 200]);
  expect(fetch).toHaveBeenCalledTimes(2);
});
