import { download } from '@/shared/files/download';
import { Refusal } from '@/shared/files/refusal';

/** The writer is fetched when it is needed. */
export async function saveCsv(name: string, rows: (string | number)[][]): Promise<void> {
  const { makeCsv } = await import('./csv').catch(() => {
    throw new Refusal('offline');
  });
  download(makeCsv(rows), name, 'csv');
}
