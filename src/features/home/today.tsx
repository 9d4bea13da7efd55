import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { mayHaveRecords } from '@/records/document/records';
import { lazyPart } from '@/shared/screen/lazy';

const TodayLink = lazyPart(
  async () => (await import('@/games/classmates/practice/today-link')).TodayLink,
  { optional: true, prefetch: false },
);

/** The link to today's names. A newcomer, who has no records, never fetches its code. */
export function Today(): ReactNode {
  const { data } = useQuery({ queryKey: ['has-records'], queryFn: mayHaveRecords, staleTime: 0 });
  return data && <TodayLink />;
}
