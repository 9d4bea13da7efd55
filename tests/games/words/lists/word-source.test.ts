// @vitest-environment happy-dom
// @vitest-environment-options { "settings": { "fetch": { "disableSameOriginPolicy": true } } }
import { delay, http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';

const API = 'https://wordsapiv1.p.rapidapi.com/words/';
const EASY = { language: 'en', category: 'dictionary', level: 'easy' };
const server = setupServer();
let requests = [];

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterAll(() => server.close());
afterEach(() => server.resetHandlers());

const word = (text, ...definitions) =>
  HttpResponse.json({
    word: text,
    results: definitions.map((definition) => ({ definition, partOfSpeech: 'noun' })),
  });
const bundled = () =>
  HttpResponse.json(['kite', 'lamp', 'nest'].map((text) => ({ word: text, hints: [] })));

/** A fresh visit to the site. */
async function visit({ key = 'secret', api, list = bundled, keepStorage = false }) {
  if (!keepStorage) localStorage.clear();
  const mine = (requests = []);
  vi.resetModules();
  vi.stubEnv('VITE_WORDSAPI_KEY', key);
  server.use(
    http.get(API, ({ request }) => (mine.push(request), api(mine.length))),
    http.get('*/word-lists/*', list),
  );
  await import('@/games/words/lists/online-word');
  await import('@/protocol/allowed-words');
  const source = await import('@/games/words/lists/word-source');
  const { queryClient } = await import('@/shared/browser/query-client');
  return async (choice = EASY, last = null) => {
    const entry = await source.takeWord(choice, last);
    await vi.waitUntil(() => queryClient.isFetching() === 0, 10_000);
    return entry;
  };
}

const isBundled = expect.objectContaining({ word: expect.stringMatching(/^(kite|lamp|nest)$/) });

test('asks WordsAPI as documented, and has the next word ready', async () => {
  const take = await visit({
    api: (call) => word(['tree', 'road', 'hill'][call - 1], 'a thing outdoors'),
  });
  expect(await take()).toEqual({ word: 'tree', hints: ['a thing outdoors'] });
  expect(requests).toHaveLength(2);
  expect(Object.fromEntries(new URL(requests[0].url).searchParams)).toMatchObject({
    random: 'true',
    hasDetails: 'definitions',
    lettersMin: '3',
    lettersMax: '5',
    frequencyMin: '5.5',
  });
  expect(requests[0].headers.get('x-rapidapi-key')).toBe('secret');
  expect(requests[0].headers.get('x-rapidapi-host')).toBe('wordsapiv1.p.rapidapi.com');
  expect((await take()).word).toBe('road');
});

test('takes a word that comes with no definitions', async () => {
  const take = await visit({ api: () => HttpResponse.json({ word: 'tree' }) });
  expect(await take()).toEqual({ word: 'tree', hints: [] });
});

test.each([
  ['an apostrophe', () => word("it's")],
  ['the wrong length', () => word('elephant')],
  ['swearing', () => word('shit')],
  ['an adult subject', () => word('kill')],
  ['an adult definition', () => word('cold', 'as the corpse of a person')],
  ['a word that only the list keeps out', () => word('tart', 'a small open pie')],
  ['no word', () => HttpResponse.json({ results: [] })],
])('tries again after %s, but only a few times', async (_, bad) => {
  expect((await (await visit({ api: (call) => (call === 1 ? bad() : word('tree')) }))()).word).toBe(
    'tree',
  );
  expect(await (await visit({ api: bad }))()).toEqual(isBundled);
  expect(requests).toHaveLength(6);
});

test.each([
  [
    'a 404',
    () => HttpResponse.json({ success: false, message: 'word not found' }, { status: 404 }),
  ],
  ['a 500', () => new HttpResponse(null, { status: 500 })],
  ['a page that is not JSON', () => HttpResponse.html('<p>')],
  ['no network', () => HttpResponse.error()],
  ['a hang', () => delay('infinite')],
])('falls back to the bundled list on %s', async (_, api) => {
  expect(await (await visit({ api }))()).toEqual(isBundled);
});

test.each([
  ...[401, 403, 429].map((status) => [
    status,
    () => HttpResponse.json({ message: 'no' }, { status }),
  ]),
  ...['0', '-1'].map((left) => [
    `a remaining quota of ${left}`,
    () =>
      HttpResponse.json({ word: 'tree' }, { headers: { 'x-ratelimit-requests-remaining': left } }),
  ]),
])('makes no more calls after %s', async (_, api) => {
  const take = await visit({ api });
  await take();
  expect(await take()).toEqual(isBundled);
  expect(requests).toHaveLength(1);
});

test('makes no call with no key, for another category, or with online words off', async () => {
  const api = () => word('tree');
  expect(await (await visit({ key: '', api }))()).toEqual(isBundled);
  expect(requests).toEqual([]);
  const take = await visit({ api });
  expect(await take({ ...EASY, category: 'food' })).toEqual(isBundled);
  (await import('@/shared/settings/settings')).changeSettings({ onlineWords: false });
  expect(await take()).toEqual(isBundled);
  expect(requests).toEqual([]);
});

test.each([
  ['missing', () => new HttpResponse(null, { status: 404 })],
  ['a web page', () => HttpResponse.html('<p>')],
  ['empty', () => HttpResponse.json([{ word: '123' }])],
])(
  'when the list is %s, deals each spare word, then gives up until asked again',
  async (_, list) => {
    const take = await visit({ key: '', list });
    const { spareWords } = await import('@/games/words/lists/spare-words');
    const spare = await spareWords(EASY);
    const taken = [];
    while (taken.length < spare.length) taken.push(await take());
    expect(new Set(taken)).toEqual(new Set(spare));
    await expect(take()).rejects.toThrow('No word to deal');
    expect(spare).toContainEqual(await take());
  },
);

test('no word returns until its list is used up, even with a reload between each', async () => {
  const words = [];
  while (words.length < 3)
    words.push((await (await visit({ key: '', keepStorage: words.length > 0 }))()).word);
  expect(words.sort()).toEqual(['kite', 'lamp', 'nest']);
});
