import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '@/server/access/limits';
import { log } from '@/server/log';
import { Directory } from '@/server/rooms/directory';
import { LocalLogs } from '@/server/rooms/logs/local-logs';
import { memoryLogStore } from '@/server/rooms/logs/log-store';
import { BEAT_MS } from '@/server/rooms/logs/room-logs';
import { Seating } from '@/server/rooms/seating';
import { wordsSetup } from '../support/rooms';

const MINUTE = 60_000;

vi.mock('node:timers/promises', () => ({
  setTimeout: (ms) => new Promise((done) => setTimeout(done, ms)),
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
  const shelf = memoryLogStore();
  const logs = new LocalLogs(shelf);
  const rooms = new Directory(logs, LIMITS);
  await rooms.start();
  onTestFinished(() => rooms.stop());
  const limiters = { wrongCodes: { has: () => true }, newRooms: { take: () => true } };
  const door = new Seating(rooms, limiters, 10, 'secret');
  const guest = (id) => ({
    client: { address: 'school' },
    line: { id, process: rooms.process },
    screen: { line: id, show: vi.fn(), dismiss: vi.fn(), hangUp: vi.fn() },
  });
  const [host, ana] = [guest('host'), guest('ana')];

  const { room, seat } = await settled(door.create(wordsSetup(['otter', 'dog']), host));
  const join = (who, more) =>
    settled(door.join({ code: seat.code, language: 'en', nickname: who.line.id, ...more }, who));
  await join(ana, { device: 'tablet' });
  const act = (move) => settled(room.replica.submit(move));
  await act({ type: 'start' });
  vi.clearAllMocks();
  return { shelf, logs, rooms, room, act, join, guest, host: host.screen, ana: ana.screen };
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
  const { shelf, room, host, ana } = await startedRoom();
  const write = vi.spyOn(shelf, 'write');
  await settled(Promise.all([...'ote'].map((letter) => room.replica.submit(guess(letter)))));
  expect(write).toHaveBeenCalledOnce();
  await pass(1000);
  expect(host.show.mock.calls).toMatchObject([[{ players: [{ score: 100 }] }]]);
  expect(ana.show).not.toHaveBeenCalled();
});

test('a player whose Join is stored together with a beat keeps the line', async () => {
  const { logs, room, join, guest } = await startedRoom();
  await pass(BEAT_MS - (logs.now() % BEAT_MS) - 5);
  // This commit makes the next one wait past the beat.
  await room.replica.submit(guess('o'));
  const ben = guest('ben');
  await join(ben);
  expect(ben.screen.hangUp).not.toHaveBeenCalled();
  expect(room.ledger.holders.at(-1).line.id).toBe('ben');
});

test('while the disk fails nothing counts and the clock waits, and then play goes on', async () => {
  const { shelf, rooms, room, act } = await startedRoom();
  const write = vi.spyOn(shelf, 'write').mockRejectedValue(new Error('disk full'));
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
  const { act, join, guest } = await startedRoom();
  await act({ type: 'remove', id: 1 });
  await pass(10 * MINUTE - 1000);
  expect(await join(guest('ana'), { device: 'tablet' })).toBe('removed');
  await pass(1000);
  expect(await join(guest('ana'), { device: 'tablet' })).toMatchObject({ id: 2 });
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
  const { logs, shelf, room, act } = await startedRoom();
  await pass(30 * MINUTE);
  await act({ type: 'end-game' });
  room.release(0, 'host');
  room.release(1, 'ana');
  await pass(59 * MINUTE);
  expect([room.state, (await logs.notes()).size]).toEqual(['dropped', 1]);
  await pass(3 * MINUTE);
  expect([(await logs.notes()).size, await shelf.read(room.code, 0)]).toEqual([0, []]);
});
