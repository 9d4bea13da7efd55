import type { RefusalReason } from '@/shared/files/refusal';

/** Row i is line i + 1 of the file. Cells are tidied, and a row stops at its last filled cell. */
export type Table = string[][];

/** What a reader will take from a file. */
export interface TableLimit {
  bytes: number;
  /** The refusal for more bytes than that. */
  reason: RefusalReason;
  /** The refusal for far more lines than any list has. */
  tooMany: RefusalReason;
  /** How likely a workbook's sheet is to be the list. The highest is likeliest. */
  rate: (sheet: Table) => number;
}
