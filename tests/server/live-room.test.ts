import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '@/server/access/limits';
import { log } from '@/server/log';
import { Directory } from '@/server/rooms/directory';
import { LocalLogs } from '@/server/rooms/logs/local-logs';
import { memoryLogStore } from '@/server/rooms/logs/log-store';
import { HEARTBEAT_MS } from '@/server/rooms/logs/room-logs';
import { Seating } from '@/server/rooms/seating';
import { wordsSetup } from '../support/rooms';

const MINUTE = 60_000;

vi.mock('node:timers/promises', () => ({
  setTimeout: (ms) => new Promise((done) => setTimeout(done, ms)),
  setImmediate: () => new Promise((done) => setImmediate(done)),
}));
beforeEach(() => {
  vi.useFakeTimers();
  for (const level of ['info', 'error']) vi.spyOn(log, level).mockImplementation(() => {});
});
afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
/** Lets the commits that the work needs go through. */
const settled = async (work) => (await Promise.all([work, pass(50)]))[0];

async function startedRoom() {
  const store = memoryLogStore();
  const logs = new LocalLogs(store);
  const rooms = new Directory(logs, LIMITS);
  await rooms.start();
  onTestFinished(() => rooms.stop());
  const limiters = { wrongCodes: { has: () => true }, newRooms: { take: () => true } };
  const seating = new Seating({ rooms, limiters, limits: LIMITS, secret: 'secret' });
  const joiner = (id) => ({
    client: { address: 'school' },
    connection: { id, process: rooms.process },
    screen: { connectionId: id, show: vi.fn(), dismiss: vi.fn(), hangUp: vi.fn() },
  });
  const [host, ana] = [joiner('host'), joiner('ana')];

  const { room, seat } = await settled(seating.create(wordsSetup(['otter', 'dog']), host));
  const join = (who, more) =>
    settled(
      seating.join({ code: seat.code, language: 'en', nickname: who.connection.id, ...more }, who),
    );
  await join(ana, { device: 'tablet' });
  const act = (move) => settled(room.replica.submit(move));
  await act({ type: 'start' });
  vi.clearAllMocks();
  return { store, logs, rooms, room, act, join, joiner, host: host.screen, ana: ana.screen };
}

const guess = (letter) => ({ type: 'guess', id: 1, number: 1, letter });

test('each word ends after its own two minutes', async () => {
  const { room, act, ana } = await startedRoom();
  await pass(MINUTE);
  await act({ type: 'end-word' });
  await act({ type: 'next' });
  await pass(2 * MINUTE - 100);
  expect(room.view(1).phase).toBe('playing');
  await pass(200);
  expect(ana.show.mock.lastCall[0]).toMatchObject({ answer: 'dog', board: { outcome: 'lost' } });
});

test('a burst of guesses is one commit, and reaches the host as one update', async () => {
  const { store, room, host, ana } = await startedRoom();
  const write = vi.spyOn(store, 'write');
  await settled(Promise.all([...'ote'].map((letter) => room.replica.submit(guess(letter)))));
  expect(write).toHaveBeenCalledOnce();
  await pass(1000);
  expect(host.show.mock.calls).toMatchObject([[{ players: [{ score: 100 }] }]]);
  expect(ana.show).not.toHaveBeenCalled();
});

test('a move that ends a word is answered before the room is shown its end', async () => {
  const { room, host, ana } = await startedRoom();
  const shown = () => [host, ana].flatMap(({ show }) => show.mock.calls.map(([it]) => it.phase));
  const guesses = Promise.all([...'oter'].map((letter) => room.replica.submit(guess(letter))));
  expect(await settled(guesses.then(shown))).toEqual([]);
  expect(shown()).toEqual(['revealed', 'revealed']);
});

test('a player whose Join is stored together with a heartbeat keeps the line', async () => {
  const { logs, room, join, joiner } = await startedRoom();
  await pass(HEARTBEAT_MS - (logs.now() % HEARTBEAT_MS) - 5);
  // This commit makes the next one wait past the heartbeat.
  await room.replica.submit(guess('o'));
  const ben = joiner('ben');
  await join(ben);
  expect(ben.screen.hangUp).not.toHaveBeenCalled();
  expect(room.state.seats.at(-1).connection.id).toBe('ben');
});

test('while the disk fails nothing counts and the clock waits, and then play goes on', async () => {
  const { store, rooms, room, act } = await startedRoom();
  const write = vi.spyOn(store, 'write').mockRejectedValue(new Error('disk full'));
  await expect(act(guess('o'))).rejects.toThrow('disk full');
  room.release(1, 'ana');
  await pass(10 * MINUTE);
  expect([rooms.isUp, room.view(1).score]).toEqual([false, 0]);

  write.mockRestore();
  await act(guess('t'));
  expect(room.view(1).score).toBe(30);
  expect(room.view(1).timeLeftMs).toBeGreaterThan(2 * MINUTE - 2200);
  await pass(1100);
  expect([rooms.isUp, room.view(0).players[0].online]).toEqual([true, false]);
});

test('a removed player may come back after ten minutes', async () => {
  const { act, join, joiner } = await startedRoom();
  await act({ type: 'remove', id: 1 });
  await pass(10 * MINUTE - 1000);
  expect(await join(joiner('ana'), { device: 'tablet' })).toBe('removed');
  await pass(1000);
  expect(await join(joiner('ana'), { device: 'tablet' })).toMatchObject({ id: 2 });
});

test('a room expires once nothing is played, however phones come and go', async () => {
  const { room, act, host } = await startedRoom();
  await act({ type: 'end-game' });
  await pass(59 * MINUTE);
  await act({ type: 'lock', locked: true });
  await pass(59 * MINUTE);
  room.release(1, 'ana');
  expect(host.dismiss).not.toHaveBeenCalled();
  await pass(MINUTE + 2000);
  expect(host.dismiss).toHaveBeenCalledWith('room-ended');
});

test('a room that everyone has left is let go of, and its log is deleted when it expires', async () => {
  const { logs, store, room, act } = await startedRoom();
  await pass(30 * MINUTE);
  await act({ type: 'end-game' });
  room.release(0, 'host');
  room.release(1, 'ana');
  await pass(59 * MINUTE);
  expect([room.status, (await logs.summaries()).size]).toEqual(['dropped', 1]);
  await pass(3 * MINUTE);
  expect([(await logs.summaries()).size, await store.read(room.code, 0)]).toEqual([0, []]);
});
