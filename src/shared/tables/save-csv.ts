import { Refusal } from '../formats/refusal';
import { download } from './download';

/** The writer is fetched when it is needed. */
export async function saveCsv(name: string, rows: (string | number)[][]): Promise<void> {
  const { makeCsv } = await import('../formats/csv').catch(() => {
    throw new Refusal('offline');
  });
  download(makeCsv(rows), name, 'csv');
}
