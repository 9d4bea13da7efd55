import { expect, test, vi } from 'vitest';
import { passcodeFor } from '@/server/access/passcode';
import { log } from '@/server/log';
import { OTTER } from '../../support/rooms';
import { boxAt, TOKEN } from '../support/box';
import { wordLog } from '../support/logs';
import { ANIMALS, serve } from '../support/serve';

const staffPasscode = 'chalk and cheese';
const STAFF_ONLY = { status: 403, body: { reason: 'staff-only' } };

vi.spyOn(log, 'warn').mockImplementation(() => {});

async function signIn({ url }, proof = staffPasscode) {
  const reply = await fetch(`${url}/api/staff`, {
    method: 'POST',
    body: JSON.stringify(typeof proof === 'string' ? { passcode: proof } : proof),
  });
  return { status: reply.status, cookie: reply.headers.get('set-cookie')?.split(';')[0] ?? '' };
}

const hostWith = (server, cookie) =>
  server.connect({ extraHeaders: { cookie } }).ask('create', { setup: OTTER });

test('hosting needs the passcode, and joining does not', async () => {
  const server = await serve({ staffPasscode });
  expect((await server.get('info')).body.staff).toBe(true);
  expect((await hostWith(server, '')).reason).toBe('staff-only');
  const { seat } = await hostWith(server, (await signIn(server)).cookie);
  expect((await server.connect().ask('join', { code: seat.code, language: 'en' })).ok).toBe(true);
});

test.each(['homework', 'profiles'])(
  'a new %s box needs it, and nothing else about one does',
  async (kind) => {
    const server = await serve({ staffPasscode });
    const box = boxAt(server);
    expect(await box.put(kind)).toEqual(STAFF_ONLY);
    await boxAt(server, TOKEN, { cookie: (await signIn(server)).cookie }).put(kind);
    const replies = [
      await box.put(kind),
      await box.get(),
      await box.send('AAAA'),
      await box.read(),
    ];
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  },
);

test.each([
  [staffPasscode, 0],
  [undefined, 1],
])('with the passcode %s, removing a score leaves %i', async (passcode, left) => {
  const server = await serve({ staffPasscode: passcode });
  const ticket = (await server.post('tickets', ANIMALS)).body.id;
  server.clock.now += 60_000;
  const { id } = (await server.post('scores', { ticket, name: 'Ana', log: [wordLog('oter')] }))
    .body;
  const remove = (cookie) => server.get(`scores/${id}`, { method: 'DELETE', headers: { cookie } });
  expect(await remove('')).toEqual(STAFF_ONLY);
  await remove((await signIn(server)).cookie);
  expect((await server.get('scores?board=words/easy')).body).toHaveLength(left);
});

test('a pass outlives a restart, but not twelve hours, a new passcode or being altered', async () => {
  const first = await serve({ staffPasscode });
  const { cookie } = await signIn(first);
  await first.close();
  const changed = await serve({ staffPasscode: 'another', data: first.data });
  expect((await hostWith(changed, cookie)).ok).toBe(false);
  await changed.close();
  const server = await serve({ staffPasscode, data: first.data });
  expect((await hostWith(server, cookie)).ok).toBe(true);
  expect((await hostWith(server, cookie.replace('=', '=9'))).ok).toBe(false);
  server.clock.now += 12 * 3_600_000;
  expect((await hostWith(server, cookie)).ok).toBe(false);
});

test('wrong tries are limited, even when sent at once, and right ones are not', async () => {
  const server = await serve({
    staffPasscode,
    limits: { wrongPasscodes: { most: 2, seconds: 300 } },
  });
  for (let teacher = 0; teacher < 3; teacher++) expect((await signIn(server)).status).toBe(204);
  const tries = await Promise.all([...'abcd'].map((guess) => signIn(server, guess)));
  expect(tries.map(({ status }) => status).sort()).toEqual([403, 403, 429, 429]);
  expect(await signIn(server)).toEqual({ status: 429, cookie: '' });
});

const publicUrl = 'https://games.example.org';
const MADE = expect.stringMatching(/^\w{4}-\w{4}-\w{4}$/);

test.each([
  [{}, undefined],
  [{ host: 'localhost' }, undefined],
  [{ host: '::1' }, undefined],
  [{ host: '0.0.0.0' }, MADE],
  [{ host: '::' }, MADE],
  [{ host: '192.0.2.1' }, MADE],
  [{ publicUrl }, MADE],
  [{ trustProxy: 1 }, MADE],
  [{ publicUrl, staffPasscode: 'off' }, undefined],
  [{ publicUrl, staffPasscode: 'OFF' }, undefined],
  [{ publicUrl, staffPasscode }, staffPasscode],
])('the passcode of a server with %j', (settings, passcode) => {
  expect(passcodeFor(settings, 'secret')).toEqual(passcode);
});

test('a made passcode is needed, and belongs to the store', async () => {
  const first = await serve({ publicUrl });
  const { passcode } = first.staff;
  expect((await hostWith(first, '')).reason).toBe('staff-only');
  await first.close();
  const again = await serve({ publicUrl, data: first.data });
  expect((await hostWith(again, (await signIn(again, passcode)).cookie)).ok).toBe(true);
  expect((await signIn(await serve({ publicUrl }), passcode)).status).toBe(403);
});

test.each(['x-forwarded-for', 'x-real-ip', 'forwarded'])(
  'a proxy that was not declared turns the passcode on with its first %s',
  async (header) => {
    const [headers, onPasscode] = [{ [header]: '192.0.2.1' }, vi.fn()];
    const server = await serve({ onPasscode });
    expect((await hostWith(server, '')).ok).toBe(true);
    const proxied = server.connect({ extraHeaders: headers });
    expect((await proxied.ask('create', { setup: OTTER })).reason).toBe('staff-only');
    expect(await boxAt(server, TOKEN, headers).put('homework')).toEqual(STAFF_ONLY);
    expect(onPasscode.mock.calls).toEqual([[{ passcode: MADE, link: expect.any(String) }]]);
    const { cookie } = await signIn(server, onPasscode.mock.calls[0][0].passcode);
    expect((await hostWith(server, cookie)).ok).toBe(true);
  },
);

test('a passcode that is off stays off behind such a proxy', async () => {
  const server = await serve({ staffPasscode: 'off' });
  const box = boxAt(server, TOKEN, { 'x-forwarded-for': '192.0.2.1' });
  expect((await box.put('homework')).status).toBe(200);
});

test('the link signs in for twelve hours, even when the tries are used up, and holds no passcode', async () => {
  const server = await serve({ publicUrl, limits: { wrongPasscodes: { most: 1, seconds: 300 } } });
  const [page, linkKey] = server.staff.link.split('#staff=');
  expect(page).toBe(`${publicUrl}/teacher`);
  expect(linkKey).not.toContain(server.staff.passcode);
  await signIn(server, 'guess');
  const { cookie } = await signIn(server, { linkKey });
  expect((await hostWith(server, cookie)).ok).toBe(true);
  for (const other of [cookie.split('=')[1], `9${linkKey}`, ''])
    expect((await signIn(server, { linkKey: other })).status).toBe(403);
  server.clock.now += 12 * 3_600_000;
  expect((await signIn(server, { linkKey })).status).toBe(403);
});

test('where only staff make boxes, neither boxes nor bytes are counted against a school', async () => {
  const one = { most: 1, seconds: 300 };
  const server = await serve({ staffPasscode, limits: { boxedBytes: one, newBoxes: one } });
  const { cookie } = await signIn(server);
  for (const token of [TOKEN, `${TOKEN}2`]) {
    const box = boxAt(server, token, { cookie });
    expect([(await box.put()).status, (await box.send('AAAA')).status]).toEqual([200, 200]);
  }
});
