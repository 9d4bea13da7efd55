/**
 * The process that is measured: the real server with its caps on numbers lifted, or, with no options,
 * a bare socket.io echo. It answers any message from its parent with what it has used so far.
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { startServer, type ServerOptions } from '@/server/server';

const lifted = { most: 1e12, seconds: 1 };
const limits = {
  roomsPerAddress: Infinity,
  connectionsPerAddress: Infinity,
  requests: lifted,
  handshakes: lifted,
};

async function startEcho(): Promise<{ url: string }> {
  const http = createServer();
  new Server(http).on('connection', (socket) =>
    socket.on('guess', (request: unknown, answer: (reply: unknown) => void) => answer(request)),
  );
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://localhost:${(http.address() as AddressInfo).port}` };
}

const options = process.argv[2];
const { url } = await (options
  ? startServer({ ...(JSON.parse(options) as ServerOptions), limits })
  : startEcho());

process.send?.(url);
process.on('disconnect', () => process.exit());
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send?.({ cpuMs: (user + system) / 1000, peakMb: process.resourceUsage().maxRSS / 1024 });
});
