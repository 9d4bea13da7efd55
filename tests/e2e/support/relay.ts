import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * Stands between a browser and the server as a bad network does. While `drops` says so, it loses
 * bytes and closes nothing, and a connection that has lost any never carries another.
 */
export async function startRelay(serverUrl) {
  const wires = new Set();
  const relay = { drops: () => false };
  const listener = createServer((phone) => {
    const server = connect(new URL(serverUrl).port, '127.0.0.1');
    let dead = false;
    for (const [from, to] of [
      [phone, server],
      [server, phone],
    ]) {
      wires.add(from.on('error', () => {}));
      from.on('data', (bytes) => (dead ||= relay.drops(String(bytes))) || to.write(bytes));
      from.on('close', () => dead || to.end());
    }
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(relay, {
    url: `http://127.0.0.1:${listener.address().port}`,
    close() {
      listener.close();
      for (const wire of wires) wire.destroy();
    },
  });
}
