/** A rate limit: the size of a burst, and how many a second are allowed after it. */
export interface Rate {
  burst: number;
  perSecond: number;
}

/**
 * A token bucket whose whole state is `fullAt`, the time at which it will be full again; a new one
 * has 0. Returns that time once `cost` has been taken out, or null when there is not enough.
 */
export function spendTokens(rate: Rate, fullAt: number, now: number, cost = 1): number | null {
  const msEach = 1000 / rate.perSecond;
  const used = Math.max(0, fullAt - now) / msEach + cost;
  // The margin keeps rounding from refusing the last of a burst.
  return used > rate.burst + 1e-3 ? null : now + used * msEach;
}

/** Whether things done at these times, in order, stay within a rate. */
export function isWithinRate(rate: Rate, times: readonly number[]): boolean {
  let fullAt: number | null = 0;
  return times.every((at) => fullAt !== null && (fullAt = spendTokens(rate, fullAt, at)) !== null);
}
