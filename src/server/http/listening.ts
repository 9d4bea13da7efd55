import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, OperatorError } from '../operator-error';

/** How long a stop waits for the requests that are under way. */
const GRACE_MS = 3000;

export interface Endpoint {
  host: string;
  port: number;
}

/** Gives the way to stop. `flag` is the one that the operator would change. */
export async function listen(
  server: Server,
  { host, port }: Endpoint,
  flag: string,
): Promise<() => Promise<void>> {
  const sockets = new Set<Socket>();
  const replies = new Set<ServerResponse>();
  server.on('connection', (socket) =>
    sockets.add(socket.on('close', () => sockets.delete(socket))),
  );
  server.on('request', (_, reply) => replies.add(reply.on('close', () => replies.delete(reply))));

  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    throw new OperatorError(
      messageOf(error).includes('EADDRINUSE')
        ? `Port ${port} is in use. Stop what is using it, or choose another with ${flag}.`
        : `Cannot listen on ${host}, port ${port} (${messageOf(error)}).`,
    );
  });

  return async () => {
    const closed = once(server.close(), 'close');
    const answered = Promise.allSettled([...replies].map((reply) => once(reply, 'close')));
    await Promise.race([answered, sleep(GRACE_MS, null, { ref: false })]);
    // Closing politely would wait half a minute for any phone that has gone to sleep.
    for (const socket of sockets) socket.destroy();
    await closed;
  };
}
