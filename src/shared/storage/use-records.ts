import { useSuspenseQuery } from '@tanstack/react-query';
import type { Identified } from './database';
import { recordsQuery } from './records';
import type { SaveFormat } from './save-format';

/** Every record of one kind, kept up to date. It suspends until they have been read. */
export function useRecords<T extends Identified>(format: SaveFormat<T>): T[] {
  return useSuspenseQuery(recordsQuery(format)).data;
}
