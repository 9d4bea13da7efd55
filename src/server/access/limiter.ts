import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Client } from './clients';
import type { Allowance, Limits } from './limits';

/** Holds each address to an allowance, and each named sender there to its share of that. */
export interface Limiter<Key = Client> {
  /** Whether `take` would succeed. */
  has: (key: Key, cost?: number) => Promise<boolean>;
  take: (key: Key, cost?: number) => Promise<boolean>;
  giveBack: (key: Key) => Promise<unknown>;
}

/** One for each limit that is an allowance. */
export type Limiters = {
  [Name in keyof Limits as Limits[Name] extends Allowance ? Name : never]: Limiter;
};

/** With Redis, all processes count together; while it is away, each counts for itself. */
export function createLimiters(limits: Limits, redis?: object): Limiters {
  const entries = Object.entries(limits).flatMap(([name, limit]) =>
    typeof limit === 'object' && 'most' in limit ? [[name, createLimiter(name, limit, redis)]] : [],
  );
  return Object.fromEntries(entries) as Limiters;
}

function createLimiter(name: string, allowance: Allowance, redis?: object): Limiter {
  const { most, named = most, each = named, seconds } = allowance;
  const unnamed = createCounter(name, { most, seconds }, redis);
  const together = createCounter(`${name}:named`, { most: named, seconds }, redis);
  const perSender = createCounter(`${name}:each`, { most: each, seconds }, redis);

  /** A sender's own count comes first, so that what it is refused is not counted against the others. */
  const countsOf = ({ address, sender }: Client): [Limiter<string>, string][] =>
    sender
      ? [
          [perSender, `${address} ${sender}`],
          [together, address],
        ]
      : [[unnamed, address]];

  async function allows(method: 'has' | 'take', client: Client, cost?: number): Promise<boolean> {
    for (const [counter, key] of countsOf(client)) {
      if (!(await counter[method](key, cost))) return false;
    }
    return true;
  }

  return {
    has: (client, cost) => allows('has', client, cost),
    take: (client, cost) => allows('take', client, cost),
    giveBack: (client) =>
      Promise.all(countsOf(client).map(([counter, key]) => counter.giveBack(key))),
  };
}

function createCounter(
  name: string,
  { most, seconds }: Allowance,
  redis?: object,
): Limiter<string> {
  const options = { keyPrefix: `neon-recess:limit:${name}`, points: most, duration: seconds };
  const own = new RateLimiterMemory(options);
  const counts = redis
    ? new RateLimiterRedis({
        ...options,
        storeClient: redis,
        useRedisPackage: true,
        insuranceLimiter: own,
      })
    : own;

  return {
    has: async (key, cost = 1) => ((await counts.get(key))?.consumedPoints ?? 0) + cost <= most,
    giveBack: (key) => counts.reward(key),
    take: (key, cost = 1) =>
      counts.consume(key, cost).then(
        () => true,
        (refusal: unknown) => {
          if (refusal instanceof RateLimiterRes) return false;
          throw refusal;
        },
      ),
  };
}

/** Looks up a typed code, and counts a wrong one against the client. */
export async function tryCode<T>(
  { wrongCodes }: Limiters,
  client: Client,
  find: () => Promise<T>,
): Promise<T | 'too-many-requests'> {
  // Checked before the code is, or a right guess would still show through the limit.
  if (!(await wrongCodes.has(client))) return 'too-many-requests';
  const found = await find();
  if (!found) await wrongCodes.take(client);
  return found;
}
