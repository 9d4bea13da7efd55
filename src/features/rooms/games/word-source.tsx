import { msg } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { Seed } from '@/engine/random';
import { listOfEntries } from '@/engine/room/deal-cards';
import type { WordList } from '@/engine/study/cards';
import { listName } from '@/protocol/word-list';
import { fetchWordList } from '@/records/packs/bundled-lists';
import { findPack } from '@/records/packs/packs';
import { WordSourcePicker } from '@/records/packs/word-source-picker';
import { newSeed } from '@/shared/browser/chance';
import type { Plan } from '../hosting/hosting-save';
import { withPack } from '../hosting/plan';
import type { Deal, DealFault, OptionsProps } from './room-game';

const NO_LIST = msg`The words could not be loaded. Check the connection, or choose others.`;

async function wordsFor(plan: Plan): Promise<(WordList & { name?: string }) | undefined> {
  if (plan.packId !== null) return findPack(plan.packId);
  const entries = await fetchWordList(listName(plan)).catch(() => undefined);
  return entries && listOfEntries(entries, plan.language, newSeed());
}

export function WordSourceChoice({ game, plan, onChange }: OptionsProps): ReactElement {
  return (
    <WordSourcePicker
      value={plan}
      onChange={(change) => onChange({ ...plan, ...change })}
      onPack={(pack) => onChange(withPack(plan, pack, game))}
    />
  );
}

/** Deals from the pack or category that was chosen with `WordSourceChoice`. */
export async function dealFromWords(
  plan: Plan,
  ifNoneSuit: DealFault,
  dealRounds: (list: WordList, seed: Seed) => Deal['rounds'],
): Promise<Deal | DealFault> {
  const list = await wordsFor(plan);
  if (!list) return NO_LIST;
  const rounds = dealRounds(list, newSeed());
  return rounds.length > 0 ? { rounds, packName: list.name } : ifNoneSuit;
}
