import * as v from 'valibot';
import type { RoomSetup } from '@/engine/room/setup';
import { dealFaces, roundOfFace, type Face } from '@/engine/room/who/who-deal';
import {
  dealTogether,
  dealWordRounds,
  listOfEntries,
  type RoomWay,
} from '@/engine/room/words/word-deal';
import type { WordList } from '@/engine/study/cards';
import { fetchWordList } from '@/games/words/lists/bundled-lists';
import { MESSAGE_BYTES, setupSchema } from '@/protocol/room-setup';
import { listName } from '@/protocol/word-list';
import { findClass } from '@/records/classes/classes';
import { findPack } from '@/records/packs/packs';
import { newSeed } from '@/shared/browser/chance';
import type { Plan } from './hosting-save';

/** So many words that few come round twice, unless they were missed. */
const WORDS_FOR_A_LESSON = 30;

export interface Deal {
  setup: RoomSetup;
  faces: Face[];
  packName?: string;
}

export type DealFault = RoomWay | 'together' | 'who' | 'no-list' | 'too-long';

async function wordsFor(plan: Plan): Promise<(WordList & { name?: string }) | undefined> {
  if (plan.packId !== null) return findPack(plan.packId);
  const entries = await fetchWordList(listName(plan)).catch(() => undefined);
  return entries && listOfEntries(entries, plan.language, newSeed());
}

/** On the host's device, so that only what will be played leaves it. */
export async function dealGame(plan: Plan): Promise<Deal | DealFault> {
  const { game, way, count, seconds, madeUpNames, figure, supports } = plan;
  const rules = {
    seconds,
    teams: game === 'together' ? 0 : plan.teams,
    madeUpNames,
    figure,
    supports,
  };

  if (game === 'who') {
    const { people = [] } = (await findClass(plan.classId ?? '')) ?? {};
    const faces = dealFaces(
      people.filter(({ id }) => !plan.leftOut.includes(id)),
      count,
      newSeed(),
    );
    return faces.length > 0 ? { setup: { rules, rounds: faces.map(roundOfFace) }, faces } : game;
  }

  const list = await wordsFor(plan);
  if (!list) return 'no-list';
  const rounds =
    game === 'words'
      ? dealWordRounds(list, way, count, newSeed())
      : dealTogether(list, WORDS_FOR_A_LESSON, newSeed());
  if (rounds.length === 0) return game === 'words' ? way : game;
  const setup = { rules, rounds };
  // What the server drops a connection for would be sent again for ever.
  const fits = new Blob([JSON.stringify(setup)]).size < MESSAGE_BYTES - 1000;
  return fits && v.is(setupSchema, setup) ? { setup, faces: [], packName: list.name } : 'too-long';
}
