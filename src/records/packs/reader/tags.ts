import type { PackEntry } from '@/engine/study/cards';
import { cleanCell } from '@/shared/tables/cells';
import { packText } from '../pack-record';
import { extrasOf } from './entries';
import type { Role } from './row';
import { nameIn } from './vocabulary';

/** In the editor, what an entry has besides a hint ends its line: `colour [also: color]`. */

const TAGS = ['also', 'sentence', 'picture'] as const;

export function taggedText(
  entries: PackEntry[],
  labels: Record<(typeof TAGS)[number], string>,
): string {
  const lineOf = (entry: PackEntry): string => {
    const values = { ...entry, also: entry.also?.join(', ') };
    const tags = TAGS.map((tag) => (values[tag] ? ` [${labels[tag]}: ${values[tag]}]` : ''));
    return packText([entry]) + tags.join('');
  };
  return entries.map(lineOf).join('\n');
}

export function withoutTags(line: string): {
  text: string;
  extras?: Omit<PackEntry, 'word' | 'hint'>;
} {
  const found = new Map<Role, string[]>();
  let text = line;
  for (const { 0: start, 1: label = '', index } of [...line.matchAll(/ \[(\p{L}{1,20}): ?/gu)]
    .slice(-TAGS.length)
    .reverse()) {
    const tag = TAGS.find((one) => one === nameIn(label)?.role);
    if (!tag || !text.trimEnd().endsWith(']')) continue;
    found.set(tag, [cleanCell(text.trimEnd().slice(index + start.length, -1))]);
    text = text.slice(0, index);
  }
  return found.size > 0 ? { text, extras: extrasOf((role) => found.get(role) ?? []) } : { text };
}
