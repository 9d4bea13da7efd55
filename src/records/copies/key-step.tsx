import type { ReactNode } from 'react';
import { lazyPart } from '@/shared/screen/lazy';
import { keyStore } from './key-store';

const KeepSafeDialog = lazyPart(async () => (await import('./keep-safe-dialog')).KeepSafeDialog, {
  optional: true,
  prefetch: false,
});

/** Keep your work safe, while it is open. It stands only on a teacher's screens. */
export function KeyStep(): ReactNode {
  const isOpen = keyStore.use(({ step }) => step === 'open');
  return isOpen && <KeepSafeDialog />;
}
