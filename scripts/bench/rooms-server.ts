/** The process that `rooms.ts` measures: the real server, with its caps on numbers lifted. */
import { startServer } from '../../src/server/server';

const [site = '', data = ''] = process.argv.slice(2);
const limits = {
  connections: Infinity,
  rooms: Infinity,
  roomsPerAddress: Infinity,
  requests: { most: 1e9, seconds: 1 },
};
const server = await startServer({ site, data, port: 0, limits });
console.log(server.url);

process.on('SIGTERM', () => {
  console.log(process.resourceUsage().maxRSS / 1024);
  process.exit();
});
