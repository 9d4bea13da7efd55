// @vitest-environment happy-dom
import { EventEmitter } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { watchConnection } from '@/features/rooms/connection/watch-connection';

/** A socket that is connected by WebSocket, and whose later attempts hang. */
function watched() {
  vi.useFakeTimers();
  const attempts = [];
  const engineOn = (name) => ({ transport: { name, close: vi.fn() } });
  const io = Object.assign(new EventEmitter(), { opts: {}, engine: engineOn('websocket') });
  const socket = {
    io,
    connected: true,
    emit: vi.fn(),
    disconnect: () => (socket.connected = false),
    connect: () => attempts.push((io.engine = engineOn(io.opts.transports[0])).transport),
  };
  const onDead = vi.fn();
  const stop = watchConnection(socket, onDead);
  onTestFinished(() => (stop(), vi.useRealTimers()));
  return { socket, attempts, onDead };
}

test('a quiet line that answers is kept, and one that does not is given up within 5 seconds', () => {
  const { socket, onDead } = watched();
  socket.emit.mockImplementation(() => setTimeout(() => socket.io.emit('packet'), 1000));
  vi.advanceTimersByTime(60_000);
  expect(onDead).not.toHaveBeenCalled();
  socket.emit.mockReset();
  vi.advanceTimersByTime(5000);
  expect(onDead).toHaveBeenCalledOnce();
});

test('a phone that wakes reconnects at once', () => {
  const { attempts } = watched();
  vi.setSystemTime(Date.now() + 8000);
  document.dispatchEvent(new Event('visibilitychange'));
  expect(attempts).toHaveLength(1);
});

test('attempts that hang are closed, and the transports take turns', () => {
  const { attempts } = watched();
  vi.advanceTimersByTime(15_000);
  expect(attempts.map(({ name, close }) => [name, close.mock.calls.length])).toEqual([
    ['websocket', 1],
    ['polling', 1],
    ['websocket', 0],
  ]);
});
