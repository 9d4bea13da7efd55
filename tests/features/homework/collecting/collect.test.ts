import { expect, test, vi } from 'vitest';
import { resultFormat } from '@/records/homework/formats';
import { keysOf, seedOf } from '@/shared/boxes/box-keys';
import { sealMessage } from '@/shared/boxes/sealing';
import { boxAt } from '../../../server/support/box';
import { serve } from '../../../server/support/serve';
import { connectTo, databaseIn } from '../../../support/device';
import { fixture } from '../../../support/fixtures';

const template = { ...fixture('homework', 2).state, closedAt: undefined };
const result = fixture('result').state;
const JUNK = 'bm9uc2Vuc2U=';

/** A teacher's device with this many homeworks, each with its box on a server. */
async function teacherWith(amount, about = {}) {
  const [server, stored] = [await serve(), new Map()];
  vi.doMock('@/shared/storage/database', () => databaseIn(stored));
  const boxes = [];
  for (let at = 0; at < amount; at++) {
    const seed = seedOf(template.seed, `${at}`);
    const { token, publicKey } = keysOf(seed);
    const box = boxAt(server, token);
    await box.put();
    const fresh = { fetchedTo: 0, setAside: [], deleted: [], newer: [], expiresAt: 8e15 };
    stored.set(`homework/${at}`, {
      version: 2,
      state: { ...template, ...fresh, id: `${at}`, seed, ...about },
    });
    boxes.push({
      ...box,
      handIn: (own, format = resultFormat) =>
        box.send(sealMessage(format, { ...result, ...own }, publicKey)),
      held: async () => (await box.read()).body.count,
      homework: () => stored.get(`homework/${at}`).state,
      attempts: () => stored.get(`reports/${at}`)?.state.attempts ?? [],
    });
  }
  return { boxes, network: connectTo(server) };
}

/** Loads the page afresh, and gives what For teachers runs. */
async function load() {
  vi.resetModules();
  return (await import('@/features/homework/collecting/collect')).collectAllHomework;
}

test('every homework is collected, though one fails and one is gone', async () => {
  const { boxes, network } = await teacherWith(14);
  for (const box of boxes) await box.handIn();
  await boxes[1].remove();
  network.fails = (request) => request.includes(boxes[0].id);
  await expect((await load())()).rejects.toThrow('no-answer');
  expect(boxes.map((box) => box.attempts().length)).toEqual([0, 0, ...Array(12).fill(1)]);
});

test('homework that has closed is still collected, but only once a visit', async () => {
  const { boxes, network } = await teacherWith(2, { expiresAt: 1 });
  await boxes[0].handIn();
  await boxes[1].remove();
  const collect = await load();
  await collect();
  await collect();
  expect(boxes[0].attempts()).toHaveLength(1);
  expect(network.requests).toHaveLength(2);
});

test('a server that is out of reach is not asked about every homework', async () => {
  const { network } = await teacherWith(14);
  network.fails = () => true;
  await expect((await load())()).rejects.toThrow('no-answer');
  expect(network.requests).toHaveLength(6);
});

test('a result keeps when it was made, beside when the server took it', async () => {
  const [box] = (await teacherWith(1)).boxes;
  await box.handIn({ at: 5 });
  await (
    await load()
  )();
  expect(box.attempts()).toMatchObject([{ madeAt: 5, at: (await box.read()).body.messages[0].at }]);
});

test('only what does not decrypt is deleted, even if the first try fails', async () => {
  const {
    boxes: [box],
    network,
  } = await teacherWith(1);
  await box.send(JUNK);
  await box.handIn();
  await box.handIn({ name: ' ' });
  const collect = await load();
  network.fails = (request) => request.startsWith('DELETE');
  await expect(collect()).rejects.toThrow('no-answer');
  expect([box.attempts().length, box.homework().deleted.length]).toEqual([1, 0]);

  network.fails = () => false;
  await collect();
  expect(await box.held()).toBe(2);
  expect([box.homework().setAside.length, box.homework().deleted.length]).toEqual([2, 1]);
});

test('a later version’s result is read after the update, and a removed one stays removed', async () => {
  const {
    boxes: [box],
  } = await teacherWith(1);
  const later = { ...resultFormat, migrations: [...resultFormat.migrations, (state) => state] };
  await box.handIn({ id: 'later' }, later);
  await box.handIn({ id: 'removed' });
  await (
    await load()
  )();
  expect(await box.held()).toBe(2);
  expect(box.homework()).toMatchObject({ setAside: [], newer: [expect.any(Number)] });

  const { changeReport } = await import('@/records/results/reports');
  await changeReport('0', () => ({ attempts: [] }));
  const collect = await load();
  Object.assign((await import('@/records/homework/formats')).resultFormat, later);
  await collect();
  expect(box.attempts()).toMatchObject([{ id: 'later' }]);
  expect(box.homework().newer).toEqual([]);
});
