import type { ReactElement } from 'react';
import { MarkBookScreen } from '@/features/mark-book/mark-book-screen';
import { hasServer } from '@/shared/browser/server';
import { lazyPart } from '@/shared/screen/lazy';

const CollectAllHomework = lazyPart(
  async () => (await import('@/features/homework/collecting/collect-all')).CollectAllHomework,
  { prefetch: false },
);

/** Joined here, as one feature may not import another. Work that is still on the server would look missing. */
export function MarkBookPage(): ReactElement {
  return <MarkBookScreen collecting={hasServer && <CollectAllHomework />} />;
}
