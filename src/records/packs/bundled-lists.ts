import type { WordEntry } from '@/engine/rounds/hints';
import { parseWordList } from '@/protocol/word-list';
import { abortAfter } from '@/shared/browser/abort-after';
import { config } from '@/shared/browser/config';

const PATIENCE_MS = 5000;

/** Rejects unless the list arrives with something to play. */
export async function fetchWordList(name: string): Promise<WordEntry[]> {
  const address = `${config.base}word-lists/${name}.json`;
  const response = await fetch(address, { signal: abortAfter(PATIENCE_MS) });
  const entries = response.ok ? parseWordList(await response.json()) : [];
  if (entries.length === 0) throw new Error(`No words at ${address}`);
  return entries;
}
