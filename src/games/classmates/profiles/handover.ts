import { savedStore } from '@/shared/storage/saved-store';
import { handoverFormat } from './handover-save';

/** So that a forgotten PIN never locks a teacher out of their own classes. */
const UNLOCK_AFTER_MS = 3_600_000;

const store = savedStore(handoverFormat);

/** The class that the device is being passed round, if it is. Every tab then shows only that. */
export function useHandedOverClass(): string | null {
  return store.use(({ handover }) =>
    handover && Date.now() < handover.until ? handover.classId : null,
  );
}

export function useHandoverPin(): string {
  return store.use(({ handover }) => handover?.pin ?? '');
}

export function startHandover(classId: string, pin: string): void {
  store.update(() => ({ handover: { classId, pin, until: Date.now() + UNLOCK_AFTER_MS } }));
}

export function endHandover(): void {
  store.update(() => ({ handover: null }));
}
