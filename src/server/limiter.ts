import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Allowance, Limits } from './limits';

/** Holds each address to an allowance. */
export interface Limiter {
  /** Whether `take` would succeed. */
  has: (address: string) => Promise<boolean>;
  take: (address: string, cost?: number) => Promise<boolean>;
  giveBack: (address: string) => Promise<unknown>;
}

const NAMES = [
  'requests',
  'handshakes',
  'wrongCodes',
  'wrongPasscodes',
  'submittedBytes',
  'newBoxes',
  'boxedBytes',
] as const;

export type Limiters = Record<(typeof NAMES)[number], Limiter>;

/** With Redis, all processes count together; while it is away, each counts for itself. */
export function createLimiters(limits: Limits, redis?: object): Limiters {
  const entries = NAMES.map((name) => [name, createLimiter(name, limits[name], redis)]);
  return Object.fromEntries(entries) as Limiters;
}

function createLimiter(name: string, { most, seconds }: Allowance, redis?: object): Limiter {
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
    has: async (address) => ((await counts.get(address))?.consumedPoints ?? 0) < most,
    giveBack: (address) => counts.reward(address),
    take: (address, cost = 1) =>
      counts.consume(address, cost).then(
        () => true,
        (refusal: unknown) => {
          if (refusal instanceof RateLimiterRes) return false;
          throw refusal;
        },
      ),
  };
}
