import { expect, onTestFinished, test } from 'vitest';
import { BOX_LIMITS, MAX_BOX_CONTENT } from '@/protocol/boxes';
import { script, sql } from '@/server/storage/sql';
import { openStore } from '@/server/storage/store';
import { boxAt, OTHER, TOKEN } from './support/box';
import { serve } from './support/serve';

const DAY = 24 * 3_600_000;

const refused = (status, reason) => ({ status, body: { reason } });
const sealedIn = async (box) => (await box.read()).body.messages.map(({ sealed }) => sealed);
const homework = (changes) => ({
  box: { ...BOX_LIMITS, homework: { ...BOX_LIMITS.homework, ...changes } },
});

async function opened(kind = 'homework', limits = {}) {
  const server = await serve({ limits });
  const box = boxAt(server);
  return { server, box, ...(await box.put(kind)).body };
}

test('a box is found by its id and by its code, however that is typed', async () => {
  const { box, code, expiresAt } = await opened();
  const body = { id: box.id, code, kind: 'homework', content: 'words', expiresAt };
  expect(code).toMatch(/^[A-Z]{8}$/);
  expect(await box.get()).toEqual({ status: 200, body });
  expect((await box.get(`${code.slice(0, 4)}- ${code.slice(4).toLowerCase()}`)).body).toEqual(body);
  for (const key of ['AAAAAAAA', code.slice(0, 5), '0'.repeat(32), '%00']) {
    expect(await box.get(key)).toEqual(refused(404, 'no-such-box'));
  }
});

test('putting it again keeps its code and messages, and takes any text as its content', async () => {
  const { box, code, expiresAt } = await opened();
  await box.send('AAAA');
  const content = "\0 \ud800 '); -- <b>語";
  expect((await box.put('homework', content)).body).toEqual({ code, expiresAt });
  expect((await box.get()).body.content).toBe(content);
  expect(await sealedIn(box)).toEqual(['AAAA']);
  expect(await box.put('profiles')).toEqual(refused(400, 'bad-request'));
});

test.each(['pack', 'picture', 'room-picture'])(
  'a %s is large, and takes no message',
  async (kind) => {
    const { box } = await opened(kind);
    const most = 'A'.repeat(BOX_LIMITS[kind].contentLength);
    expect((await box.put(kind, most)).status).toBe(200);
    expect(await box.put(kind, `${most}A`)).toEqual(refused(413, 'too-large'));
    expect(await box.send('AAAA')).toEqual(refused(413, 'too-large'));
    expect((await box.get()).body.content).toBe(most);
  },
);

test('pictures are counted apart from other boxes', async () => {
  const one = { most: 1, seconds: 60 };
  const { server } = await opened('picture', { boxes: 1, newBoxes: one, newPictures: one });
  const other = boxAt(server, OTHER);
  expect(await other.put('room-picture')).toEqual(refused(507, 'store-full'));
  expect((await other.put('homework')).status).toBe(200);
});

test('only its token puts, reads or deletes', async () => {
  const { server, box } = await opened();
  await box.send('AAAA');
  for (const authorization of ['', `Bearer ${OTHER}`, `Bearer ${box.id}`]) {
    const stranger = boxAt(server, TOKEN, { authorization });
    const tries = [stranger.put(), stranger.read(), stranger.drop(1), stranger.remove()];
    expect(await Promise.all(tries)).toEqual(Array(4).fill(refused(403, 'not-owner')));
  }
  expect(await sealedIn(box)).toEqual(['AAAA']);
});

test('the same message counts once: at once, later, and after it was deleted', async () => {
  const { box } = await opened();
  const replies = await Promise.all([box.send('AAAA'), box.send('AAAA'), box.send('BBBB')]);
  const [first, twin, other] = replies.map(({ body }) => body.seq);
  expect([twin === first, other === first]).toEqual([true, false]);
  expect((await box.read()).body.count).toBe(2);
  expect((await box.drop(first)).status).toBe(204);
  expect((await box.send('AAAA')).body.seq).toBe(first);
  expect((await box.read()).body).toMatchObject({ messages: [{ sealed: 'BBBB' }], count: 1 });
});

test('the largest photos come in pages, each once', async () => {
  const { box } = await opened('profiles');
  const photos = [...'ABCDEFGHIJ'].map((it) => it.repeat(BOX_LIMITS.profiles.messageLength));
  for (const photo of photos) await box.send(photo);
  const first = (await box.read()).body;
  const second = (await box.read(first.messages.at(-1).seq)).body;
  expect([first.more, first.count, second.more, second.count]).toEqual([true, 10, false, 10]);
  const read = [...first.messages, ...second.messages];
  expect(read.map(({ sealed }, index) => sealed === photos[index])).toEqual(Array(10).fill(true));
});

test('a deleted box takes its messages with it, and no other box’s', async () => {
  const { server, box } = await opened();
  const other = boxAt(server, OTHER);
  await other.put();
  await Promise.all([box.send('AAAA'), other.send('AAAA')]);
  expect([(await box.remove()).status, (await box.remove()).status]).toEqual([204, 204]);
  expect(await box.send('BBBB')).toEqual(refused(404, 'no-such-box'));
  await box.put();
  expect([await sealedIn(box), await sealedIn(other)]).toEqual([[], ['AAAA']]);
});

/** Sweeps, and gives the messages that the store then has. */
async function sweeper(server) {
  const store = await openStore(server);
  onTestFinished(store.db.close);
  return async () => {
    await store.boxes.sweep(server.clock.now);
    const rows = await store.db.all(sql`SELECT sealed FROM messages ORDER BY sealed`);
    return { sealed: rows.map(({ sealed }) => sealed), ...(await store.boxes.usage()) };
  };
}

test.each([
  ['homework', 140],
  ['profiles', 14],
])('a %s box closes after %i days, and its owner can read it 400 more', async (kind, days) => {
  const { server, box, code, expiresAt } = await opened(kind);
  const sweep = await sweeper(server);
  expect(Math.floor((expiresAt - server.clock.now) / DAY)).toBe(days);
  await box.send('AAAA');
  server.clock.now = expiresAt - 1;
  const receipt = await box.send('BBBB');

  server.clock.now = expiresAt;
  for (const reply of [box.get(), box.get(code), box.send('CCCC')])
    expect(await reply).toEqual(refused(404, 'no-such-box'));
  expect(await box.send('BBBB')).toEqual(receipt);

  server.clock.now += 400 * DAY - 1;
  await sweep();
  expect(await sealedIn(box)).toEqual(['AAAA', 'BBBB']);
  expect((await box.getAsOwner()).body.content).toBe('words');

  server.clock.now += 1;
  expect(await box.read()).toEqual(refused(404, 'no-such-box'));
  expect(await sweep()).toEqual({ sealed: [], boxes: 0, bytes: 0 });
});

test('a closed box opens again with all that it held, and is gone once it is closed and empty', async () => {
  const { server, box, code, expiresAt } = await opened('profiles');
  const { seq } = (await box.send('AAAA')).body;
  server.clock.now = expiresAt;
  const again = (await box.put('profiles')).body;
  expect([again.code, await sealedIn(box)]).toEqual([code, ['AAAA']]);
  server.clock.now = again.expiresAt;
  await box.drop(seq);
  expect(await box.read()).toEqual(refused(404, 'no-such-box'));
  expect(await (await sweeper(server))()).toEqual({ sealed: [], boxes: 0, bytes: 0 });
});

test('after a restore, a reader who had got further than the backup misses nothing', async () => {
  const { server, box } = await opened();
  const { db } = await openStore(server);
  onTestFinished(db.close);
  await box.send('AAAA');
  for (const table of ['boxes', 'messages'])
    await db.all(script(`CREATE TABLE old_${table} AS SELECT * FROM ${table}`));
  await box.send('BBBB');
  const cursor = (await box.send('CCCC')).body.seq;
  for (const table of ['boxes', 'messages'])
    await db.all(script(`DELETE FROM ${table}; INSERT INTO ${table} SELECT * FROM old_${table}`));

  await box.send('DDDD');
  expect((await box.read(cursor)).body.messages).toMatchObject([{ sealed: 'DDDD' }]);
  expect(await sealedIn(box)).toEqual(['AAAA', 'DDDD']);
});

test('what is malformed or too large is refused', async () => {
  const { box } = await opened();
  for (const reply of [box.send('not base64!'), box.send(''), box.read(-1), box.put('diary')]) {
    expect(await reply).toEqual(refused(400, 'bad-request'));
  }
  const long = 'A'.repeat(BOX_LIMITS.homework.messageLength + 4);
  expect(await box.send(long)).toEqual(refused(413, 'too-large'));
  const content = 'x'.repeat(MAX_BOX_CONTENT + 1);
  expect(await box.put('homework', content)).toEqual(refused(413, 'too-large'));
});

test.each([
  [homework({ messages: 1 }), refused(422, 'box-full')],
  [homework({ bytes: 2000 }), refused(422, 'box-full')],
  [{ storeBytes: 2000 }, refused(507, 'store-full')],
])(
  'when full, it still acknowledges what it has, and deleting makes room (%#)',
  async (limits, full) => {
    const { box } = await opened('homework', limits);
    const [first, second] = ['A'.repeat(1000), 'B'.repeat(1000)];
    const receipt = await box.send(first);
    expect(await box.send(second)).toEqual(full);
    expect(await box.send(first)).toEqual(receipt);
    await box.drop(receipt.body.seq);
    expect((await box.send(second)).status).toBe(200);
  },
);

test.each([
  [{ boxes: 1 }, refused(507, 'store-full')],
  [{ newBoxes: { most: 1, seconds: 3600 } }, refused(429, 'too-many-requests')],
  [{ boxedBytes: { most: 9, seconds: 3600 } }, refused(429, 'too-many-requests')],
])('with %j a second box is refused, and the first can be put again', async (limits, refusal) => {
  const { server, box } = await opened('homework', limits);
  expect(await boxAt(server, OTHER).put()).toEqual(refusal);
  expect((await box.put()).status).toBe(200);
});

const numbered = (number, length = 8) => String(number).padStart(length, 'A');

test('a box that is filled and emptied again and again has all its room each time', async () => {
  const { box } = await opened('homework', homework({ bytes: 2000 }));
  for (let round = 0; round < 10; round++) {
    const { status, body } = await box.send(numbered(round, 1600));
    expect(status).toBe(200);
    await box.drop(body.seq);
  }
});

test('a message that is refused, or sent again, costs its address nothing', async () => {
  const limits = { ...homework({ messages: 1 }), boxedBytes: { most: 30, seconds: 3600 } };
  const { server, box } = await opened('homework', limits);
  for (let again = 0; again < 10; again++) {
    expect((await box.send('AAAA')).status).toBe(200);
    expect(await box.send('BBBB')).toEqual(refused(422, 'box-full'));
  }
  const other = boxAt(server, OTHER);
  await other.put();
  expect((await other.send('CCCC')).status).toBe(200);
});

test('one box cannot use up the bytes of an address, though many can', async () => {
  const day = (most) => ({ most, seconds: 3600 });
  const { server, box } = await opened('homework', { boxedBytes: day(70), chargedBytes: day(40) });
  for (let at = 0; at < 20; at++) expect((await box.send(numbered(at))).status).toBe(200);
  const other = boxAt(server, OTHER);
  await other.put();
  expect((await other.send(numbered(1, 24))).status).toBe(200);
  expect(await other.send(numbered(2, 24))).toEqual(refused(429, 'too-many-requests'));
});

test.each([
  ['joker', { messages: 16 }, 2, refused(429, 'too-many-requests')],
  ['joker', { bytes: 16 * 264 }, 2, refused(429, 'too-many-requests')],
  [undefined, { messages: 16 }, 16, refused(422, 'box-full')],
  [undefined, { bytes: 16 * 264 }, 16, refused(422, 'box-full')],
])('junk from %s in a box of %j stops at %i, and Ana hands in', async (name, size, most, full) => {
  const { box } = await opened('homework', homework(size));
  const replies = await Promise.all(
    Array.from({ length: 20 }, (_, at) => box.send(numbered(at), name)),
  );
  expect(replies.filter(({ status }) => status !== 200)).toEqual(Array(20 - most).fill(full));
  expect((await box.send('AAAA', 'Ana')).status).toBe(200);
  await box.drop(replies.find(({ status }) => status === 200).body.seq);
  expect((await box.send('BBBB', name)).status).toBe(200);
});

test('named senders together fill a box', async () => {
  const { box } = await opened('homework', homework({ messages: 2 }));
  await Promise.all([box.send('AAAA', 'Ana'), box.send('BBBB', 'Ben')]);
  expect(await box.send('CCCC', 'Cy')).toEqual(refused(422, 'box-full'));
});

test('guessing at codes stops codes from that address, and not links', async () => {
  const { box, code } = await opened('homework', { wrongCodes: { most: 1, seconds: 3600 } });
  await box.get('AAAAAAAA');
  expect(await box.get(code)).toEqual(refused(429, 'too-many-requests'));
  expect((await box.get()).status).toBe(200);
});

test('a body that a proxy passes on in chunks is read', async () => {
  const { server, box } = await opened();
  const init = { method: 'POST', body: new Blob(['{"sealed":"AAAA"}']).stream(), duplex: 'half' };
  expect((await server.get(`boxes/${box.id}/messages`, init)).status).toBe(200);
});
