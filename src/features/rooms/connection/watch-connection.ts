import type { Socket } from 'socket.io-client';

/** After this long with nothing heard, the server is asked for a sign of life. */
const QUIET_MS = 2000;
const ANSWER_MS = 2500;

/**
 * A phone that locks, or changes access point, leaves a socket that looks open and carries nothing.
 * This replaces it, and does the same for an attempt to connect that hangs. Gives the way to stop.
 */
export function watchConnection(socket: Socket, onDead: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  let heardAt = 0;

  function after(ms: number, then: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function heard(): void {
    // The time of day, since the monotonic clock may stand still while a phone sleeps.
    heardAt = Date.now();
    after(QUIET_MS, () => probe(ANSWER_MS));
  }

  function probe(patienceMs: number): void {
    if (socket.connected) socket.emit('ping', {}, () => {});
    after(patienceMs, reconnect);
  }

  function reconnect(): void {
    onDead();
    const { transport } = socket.io.engine;
    // What had connected is tried again, and what had not gives way. A proxy may stall a WebSocket,
    // and polling may queue behind requests that have hung, of which a browser allows six.
    const isWebSocketNext = (transport.name === 'websocket') === socket.connected;
    socket.io.opts.transports = isWebSocketNext
      ? ['websocket', 'polling']
      : ['polling', 'websocket'];
    socket.disconnect();
    // socket.io leaves a hung attempt open, and a browser opens one WebSocket at a time.
    transport.close();
    socket.connect();
    heard();
  }

  function wake(): void {
    if (document.hidden) return;
    if (!socket.connected || Date.now() - heardAt > QUIET_MS) reconnect();
    else probe(ANSWER_MS / 4);
  }

  socket.io.on('open', heard).on('packet', heard);
  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  heard();

  return () => {
    clearTimeout(timer);
    socket.io.off('open', heard).off('packet', heard);
    document.removeEventListener('visibilitychange', wake);
    removeEventListener('online', wake);
  };
}
