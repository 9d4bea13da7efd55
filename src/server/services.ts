import type { IncomingMessage } from 'node:http';
import type { Client } from './access/clients';
import type { Limiters } from './access/limiter';
import type { Limits } from './access/limits';
import type { Staff } from './access/staff';
import type { Site } from './http/site';
import type { Directory } from './rooms/directory';

/** What the routes and the sockets of one server share. */
export interface Services {
  site: Site;
  rooms: Directory;
  limits: Limits;
  limiters: Limiters;
  staff: Staff;
  /** Signs tickets and rooms' tokens. */
  secret: string;
  clientOf: (request: IncomingMessage) => Client;
  now: () => number;
  /** Aborted when the server begins to stop. */
  stopping: AbortSignal;
}
