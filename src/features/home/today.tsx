import { Suspense, useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { mayHaveRecords } from '@/shared/storage/records';

/** The link to today's names. A newcomer, who has no records, never fetches its code. */
export function Today(): ReactElement {
  const [loaded, setLoaded] = useState<{ TodayLink: ComponentType }>();
  useEffect(() => {
    const load = async (): Promise<void> => {
      if (await mayHaveRecords()) setLoaded(await import('@/games/classmates/practice/today-link'));
    };
    // Without it, Today is still under Classmates.
    load().catch(() => undefined);
  }, []);
  return <Suspense>{loaded && <loaded.TodayLink />}</Suspense>;
}
