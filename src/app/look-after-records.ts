import { moveSavedTurns } from '@/records/classes/turns';
import { keyStore } from '@/records/copies/key-store';
import { dueFormat } from '@/records/document/history-record';
import { changeRecords, readRecords } from '@/records/document/records';

/** Each of these loads the document's code only if there is something for it to do. */
export async function lookAfterRecords(): Promise<void> {
  const keepCopy = ({ place }: { place: unknown }): void =>
    void (place && import('@/records/copies/keeper').then(({ currentKeeper }) => currentKeeper()));
  keyStore.use.subscribe(keepCopy);
  keepCopy(keyStore.latest());
  await moveSavedTurns();
  const due = await readRecords((records) => records.all(dueFormat));
  if (due.some(({ at }) => at <= Date.now())) await changeRecords((document) => document.tidy());
}
