import { download } from '../files/download';
import { Refusal } from '../files/refusal';

/** The writer is fetched when it is needed. */
export async function saveCsv(name: string, rows: (string | number)[][]): Promise<void> {
  const { makeCsv } = await import('./csv').catch(() => {
    throw new Refusal('offline');
  });
  download(makeCsv(rows), name, 'csv');
}
