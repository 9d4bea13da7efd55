import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HOST, roomGame } from '../../src/engine/room/room-view';
import { LiveRoom } from '../../src/server/rooms/live-room';

const IDLE_MS = 600_000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function startedRoom() {
  const onClose = vi.fn();
  const words = ['otter', 'dog'].map((word) => ({ word, hints: [] }));
  const room = new LiveRoom(roomGame.start({ language: 'en', words }), 'stamp', IDLE_MS, onClose);
  room.admit('Ana');
  const [host, ana] = [HOST, 1].map((id) => {
    const screen = { show: vi.fn(), dismiss: vi.fn() };
    room.attach(id, screen);
    return screen;
  });
  room.dispatch({ type: 'start' });
  vi.clearAllMocks();
  return { room, host, ana, onClose };
}

test('each word ends after its own two minutes', () => {
  const { room, ana } = startedRoom();
  vi.advanceTimersByTime(60_000);
  room.dispatch({ type: 'end-word' });
  room.dispatch({ type: 'next' });
  vi.advanceTimersByTime(119_999);
  expect(room.view(1)).toMatchObject({ phase: 'playing', timeLeftMs: 1 });
  vi.advanceTimersByTime(1);
  expect(ana.show.mock.lastCall[0]).toMatchObject({ answer: 'dog', board: { outcome: 'lost' } });
});

test('a burst of guesses reaches the host as one update', () => {
  const { room, host, ana } = startedRoom();
  for (const letter of 'ote') room.dispatch({ type: 'guess', id: 1, number: 1, letter });
  vi.advanceTimersByTime(1000);
  expect(host.show.mock.calls).toMatchObject([[{ players: [{ score: 100 }] }]]);
  expect(ana.show).not.toHaveBeenCalled();
});

test('a room expires once nothing is played, however phones come and go', () => {
  const { room, host, onClose } = startedRoom();
  room.dispatch({ type: 'end-game' });
  vi.advanceTimersByTime(IDLE_MS - 1);
  room.dispatch({ type: 'lock', locked: true });
  vi.advanceTimersByTime(IDLE_MS - 1);
  room.detach(1);
  expect(onClose).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onClose).toHaveBeenCalledOnce();
  expect(host.dismiss).toHaveBeenCalledWith('room-ended');
  expect(vi.getTimerCount()).toBe(0);
});
