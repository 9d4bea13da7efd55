import { useState } from 'react';
import { byId } from '@/engine/collections';
import { backupLogFormat } from './backup-log-save';
import { savedStore } from './saved-store';

const QUIET_MS = 7 * 86_400_000;

const log = savedStore(backupLogFormat);

/** A class and its number of people, or a pack and its number of words. */
export interface RecordSize {
  id: string;
  size: number;
}

export function useLastBackup(): number | null {
  return log.use(({ savedAt }) => savedAt);
}

export function useIsBackedUp(id: string): boolean {
  return log.use(({ covered }) => covered.some((one) => one.id === id));
}

export function noteBackup(savedAt: number, covered: RecordSize[]): void {
  log.update((last) => (savedAt < (last.savedAt ?? 0) ? last : { ...last, savedAt, covered }));
}

/** Whether these have grown by `much` since the last backup. */
export function useNeedsBackup(present: RecordSize[], much: number): boolean {
  const [now] = useState(Date.now);
  return log.use(({ covered, quietUntil }) => {
    const before = byId(covered);
    const added = present.reduce(
      (sum, { id, size }) => sum + Math.max(0, size - (before.get(id)?.size ?? 0)),
      0,
    );
    return now > quietUntil && added >= much;
  });
}

export function postponeBackup(): void {
  log.update((last) => ({ ...last, quietUntil: Date.now() + QUIET_MS }));
}
