import { destination, pino } from 'pino';

/**
 * JSON lines on standard error. Nothing that a user typed is ever passed to it, nor an address, a
 * code or a token. A database's error can quote a row in its other fields, so those are left out.
 */
export const log = pino(
  { serializers: { err: (error: unknown) => (error instanceof Error ? error.stack : 'unknown') } },
  destination({ dest: 2, sync: true }),
);
