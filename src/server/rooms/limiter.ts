import { spend, type Rate } from '../../engine/rate';
import type { Allowance } from '../limits';

const MOST_KEYS = 10_000;

export const rateOf = ({ most, seconds }: Allowance): Rate => ({
  burst: most,
  perSecond: most / seconds,
});

/** Holds each key, such as an address, to a rate. */
export class Limiter {
  private readonly fullAt = new Map<string, number>();

  constructor(private readonly rate: Rate) {}

  /** Whether `take` would succeed. */
  has(key: string): boolean {
    return this.after(key, 1) !== null;
  }

  take(key: string, cost = 1): boolean {
    const fullAt = this.after(key, cost);
    if (fullAt === null) return false;
    // A map keeps the order of insertion, so its first key is the one that has rested longest.
    this.fullAt.delete(key);
    this.fullAt.set(key, fullAt);
    const [rested = key] = this.fullAt.keys();
    if (this.fullAt.size > MOST_KEYS) this.fullAt.delete(rested);
    return true;
  }

  private after(key: string, cost: number): number | null {
    return spend(this.rate, this.fullAt.get(key) ?? 0, performance.now(), cost);
  }
}
