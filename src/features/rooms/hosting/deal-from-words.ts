import { msg } from '@lingui/core/macro';
import type { Seed } from '@/engine/random';
import { listOfEntries } from '@/engine/room/deal-cards';
import type { WordList } from '@/engine/study/cards';
import { listName } from '@/protocol/word-list';
import { fetchWordList } from '@/records/packs/bundled-lists';
import { findPack } from '@/records/packs/packs';
import { newSeed } from '@/shared/browser/chance';
import type { Deal, DealFault } from '../games/room-game';
import type { Plan } from './hosting-save';

const NO_LIST = msg`The words could not be loaded. Check the connection, or choose others.`;

async function wordsFor(plan: Plan): Promise<(WordList & { name?: string }) | undefined> {
  if (plan.packId !== null) return findPack(plan.packId);
  const entries = await fetchWordList(listName(plan)).catch(() => undefined);
  return entries && listOfEntries(entries, plan.language, newSeed());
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
