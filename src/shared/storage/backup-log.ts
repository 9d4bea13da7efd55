import { useState } from 'react';
import type { SchoolClass } from '../engine/people';
import { backupLogFormat } from '../formats/backup-log-save';
import { classFormat } from '../formats/class-record';
import { packFormat, type Pack } from '../formats/pack-record';
import { useRecords } from './records';
import { savedStore } from './saved-store';

/** About an evening's work to make again. */
const MUCH = { people: 20, words: 100 };
const QUIET_MS = 7 * 86_400_000;

const log = savedStore(backupLogFormat);

const classSize = ({ id, people }: SchoolClass) => ({ id, size: people.length });
const packSize = ({ id, entries }: Pack) => ({ id, size: entries.length });

export function useLastBackup(): number | null {
  return log.use(({ savedAt }) => savedAt);
}

export function noteBackup(backup: {
  savedAt: number;
  classes: SchoolClass[];
  packs: Pack[];
}): void {
  const covered = [...backup.classes.map(classSize), ...backup.packs.map(packSize)];
  const { savedAt } = backup;
  log.update((last) => (savedAt < (last.savedAt ?? 0) ? last : { ...last, savedAt, covered }));
}

export function useNeedsBackup(): boolean {
  const classes = useRecords(classFormat).map(classSize);
  const packs = useRecords(packFormat).map(packSize);
  const [now] = useState(Date.now);
  return log.use(({ covered, quietUntil }) => {
    const sizes = new Map(covered.map(({ id, size }) => [id, size]));
    const added = (all: typeof covered): number =>
      all.reduce((sum, { id, size }) => sum + Math.max(0, size - (sizes.get(id) ?? 0)), 0);
    return now > quietUntil && (added(classes) >= MUCH.people || added(packs) >= MUCH.words);
  });
}

export function postponeBackup(): void {
  log.update((last) => ({ ...last, quietUntil: Date.now() + QUIET_MS }));
}
