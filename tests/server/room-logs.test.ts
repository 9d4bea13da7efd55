import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Replica } from '@/server/rooms/replica';
import { openStores } from '@/server/storage/stores';
import { tempFolder } from './support/serve';
import { storesFor } from './support/stores';

const NOTE = { opener: 'school', ended: false, checkAt: 1 };
const LOG = JSON.parse(readFileSync('tests/fixtures/server/room-log-1.json', 'utf8'));
const LOG_2 = JSON.parse(readFileSync('tests/fixtures/server/room-log-2.json', 'utf8'));

async function open(data = tempFolder()) {
  const { logs, close } = await openStores({ data, ...(await storesFor(data)) });
  let closing;
  const closeOnce = () => (closing ??= close());
  onTestFinished(closeOnce);
  return { logs, data, close: closeOnce };
}

async function withRoom(code, [opening, ...events]) {
  const opened = await open();
  await opened.logs.create(code, JSON.stringify(opening), NOTE);
  await Promise.all(events.map((event) => opened.logs.append(code, JSON.stringify(event))));
  return opened;
}

test('entries keep their order and their text, through a restart and past one page', async () => {
  const { logs, data, close } = await open();
  const texts = Array.from({ length: 600 }, (_, at) => JSON.stringify(`${at} "語" \0 \n`));
  expect([await logs.create('ORDER', '{}', NOTE), await logs.create('ORDER', '{}', NOTE)]).toEqual([
    true,
    false,
  ]);
  const entries = await Promise.all(texts.map((text) => logs.append('ORDER', text)));
  expect(entries.map(({ seq }) => seq)).toEqual(texts.map((_, at) => at + 2));
  await close();

  const again = (await open(data)).logs;
  const first = await again.read('ORDER', 1);
  expect([...first, ...(await again.read('ORDER', first.at(-1).seq))]).toEqual(entries);
  expect((await again.append('ORDER', '{}')).at).toBeGreaterThanOrEqual(entries.at(-1).at);
});

test('a log that is removed tells its follower, and nothing brings it back', async () => {
  const { logs, data, close } = await withRoom('GONER', LOG);
  const follower = vi.fn();
  await logs.follow('GONER', follower);
  const entry = await logs.append('GONER', '{}');
  await logs.remove('GONER');
  await logs.setSummary('GONER', NOTE);
  expect([await logs.append('GONER', '{}'), await logs.read('GONER', 0)]).toEqual([null, []]);
  expect((await logs.summaries()).size).toBe(0);
  expect(follower.mock.calls).toEqual([[entry], [null]]);
  await close();
  expect(readdirSync(data)).not.toContain('rooms.db');
});

test('a log of version 1 folds as it did, and a damaged entry costs only itself', async () => {
  const { logs } = await withRoom('FIRST', LOG.toSpliced(3, 0, { type: 'guess', id: 'one' }));
  const { room, seats, bans } = (await Replica.load(logs, 'FIRST')).state;
  expect(room).toMatchObject({
    phase: 'playing',
    number: 2,
    locked: true,
    players: [{ name: 'Ana', online: false, banked: { score: 60 } }],
  });
  expect([seats.map(({ id }) => id), bans.map(({ name }) => name)]).toEqual([[0, 1], ['ben']]);
});

test.each([
  [1, ['Ben']],
  [2, ['Ben', 'Cy']],
])('a log of version %i with a join at the podium seats %j', async (version, seated) => {
  const { logs } = await withRoom('ENDED', LOG_2.with(0, { ...LOG_2[0], version }));
  const { players, finishers } = (await Replica.load(logs, 'ENDED')).state.room;
  expect(players.map(({ name }) => name)).toEqual(seated);
  expect(finishers).toMatchObject([{ name: 'Ana', banked: { score: 60 } }, { name: 'Ben' }]);
});

test('a log from a later version is not taken for a room', async () => {
  const { logs } = await withRoom('LATER', [{ ...LOG[0], version: 3 }]);
  expect(await Replica.load(logs, 'LATER')).toBeNull();
});

test('replicas that write at once, and miss news, come to the same room as a replay', async () => {
  const { logs } = await withRoom('RACES', LOG.slice(0, 1));
  const deaf = Object.assign(Object.create(logs), { follow: async () => () => {} });
  deaf.append = (...args) => logs.append(...args);
  const replicas = await Promise.all([logs, deaf].map((store) => Replica.load(store, 'RACES')));
  for (const replica of replicas) await replica.follow({ onChange() {} });

  const id = fc.integer({ min: 1, max: 8 });
  const line = fc.record({ id: fc.uuid(), process: fc.constant('p') });
  const event = fc.oneof(
    {
      weight: 12,
      arbitrary: fc.record({
        type: fc.constant('guess'),
        id,
        number: fc.integer({ min: 1, max: 2 }),
        letter: fc.constantFrom(...'dogcatxyz'),
      }),
    },
    fc
      .tuple(id, line)
      .map(([n, line]) => ({ type: 'join', key: `k${n}`, name: `P${n % 6}`, line, most: 5 })),
    fc.constantFrom({ type: 'start' }, { type: 'next', number: 1 }),
  );
  for (const wave of fc.sample(fc.array(event, { minLength: 20, maxLength: 20 }), {
    numRuns: 20,
    seed: 7,
  })) {
    await Promise.all(wave.map((it, at) => replicas[at % 2].submit(it)));
  }
  await Promise.all(replicas.map((replica) => replica.catchUp()));
  const replayed = await Replica.load(logs, 'RACES');
  expect(replayed.seq).toBeGreaterThan(30);
  expect(replicas.map(({ state }) => state)).toEqual([replayed.state, replayed.state]);
});
