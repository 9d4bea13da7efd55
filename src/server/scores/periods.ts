import type { Period } from '@/protocol/board-api';

/** Days begin at midnight where the server is, which is where the school is. Weeks begin on Monday. */
export function startOf(period: Period, now: number): number {
  if (period === 'all') return 0;
  const date = new Date(now);
  const daysBack = period === 'week' ? (date.getDay() + 6) % 7 : 0;
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() - daysBack).getTime();
}
