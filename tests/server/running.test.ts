import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test, vi } from 'vitest';
import { log } from '@/server/log';
import { freePort } from '../../scripts/services';
import { boxAt } from './support/box';
import { classroom, serve, tempFolder, writeFiles } from './support/serve';

const warnings = vi.spyOn(log, 'warn').mockImplementation(() => {});

test('the public address is the one that is given out', async () => {
  const { get } = await serve({ publicUrl: 'https://games.example.org' });
  expect((await get('info')).body).toMatchObject({
    address: 'https://games.example.org',
    public: true,
  });
});

test('metrics are on their own port, and name nobody and nothing', async () => {
  const port = await freePort();
  const server = await serve({ metrics: { host: '127.0.0.1', port } });
  const { host, join } = await classroom(server, 'Zenobia');
  await join('Zenobia');
  const box = boxAt(server);
  const { code } = (await box.put()).body;
  await box.get(code);
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  expect(text).toContain('neon_recess_room_refusals_total{reason="name-taken"} 1');
  expect(text).toContain('_count{route="/api/boxes/:key",status="200"} 1');
  expect(['Zenobia', host.seat.code, box.id, code].filter((it) => text.includes(it))).toEqual([]);
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('neon_recess');
});

test('a stop lets a result that is on its way arrive', async () => {
  const server = await serve();
  const box = boxAt(server);
  await box.put();
  const sending = request(`${server.url}/api/boxes/${box.id}/messages`, {
    method: 'POST',
    headers: { expect: '100-continue' },
  });
  await once(sending, 'continue');
  const closing = server.close();
  const [reply] = await once(sending.end('{"sealed":"AAAA"}'), 'response');
  await closing;
  expect(reply.statusCode).toBe(200);
  expect((await boxAt(await serve({ data: server.data })).read()).body.count).toBe(1);
});

test('a damaged file of rooms is replaced, with a warning', async () => {
  const data = writeFiles(tempFolder(), { 'rooms.db': 'notes'.repeat(99) });
  const first = await serve({ data });
  expect(warnings).toHaveBeenLastCalledWith(expect.anything(), expect.stringContaining('damaged'));
  const { host } = await classroom(first);
  await first.close();
  expect((await (await serve({ data })).connect().ask('rejoin', host.seat)).ok).toBe(true);
});

test('a second server on the same folder has rooms of its own, in memory', async () => {
  const first = await serve();
  const { host } = await classroom(first);
  const second = await serve({ data: first.data });
  expect(warnings).toHaveBeenLastCalledWith(
    expect.anything(),
    expect.stringContaining('will not outlive'),
  );
  expect((await classroom(second, 'Ana')).players[0].ok).toBe(true);
  await Promise.all([second.close(), first.close()]);
  expect((await (await serve({ data: first.data })).connect().ask('rejoin', host.seat)).ok).toBe(
    true,
  );
});

test.each([
  [0, 1],
  [1, 0],
])('with --trust-proxy %i, a proxy in front is told of %i times', async (trustProxy, times) => {
  const { get } = await serve({ trustProxy });
  warnings.mockClear();
  await get('info');
  expect(warnings).not.toHaveBeenCalled();
  for (const address of ['192.0.2.1', '192.0.2.2'])
    await get('info', { headers: { 'x-forwarded-for': address } });
  expect(warnings.mock.calls).toEqual(
    Array(times).fill([expect.stringContaining('--trust-proxy')]),
  );
});
