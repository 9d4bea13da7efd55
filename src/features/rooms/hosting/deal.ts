import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import type { RoomSetup } from '@/engine/room/setup';
import { MESSAGE_BYTES, setupSchema } from '@/protocol/room-setup';
import { newSecret } from '@/shared/boxes/secrets';
import { hasPictures } from '@/shared/pictures/picture-ids';
import type { Deal, DealFault } from '../games/room-game';
import { gameOf } from '../games/room-games';
import type { Hosted, Plan } from './hosting-save';

const TOO_LONG = msg`These words and hints are too long to send to a room. Choose fewer words.`;

interface DealtGame {
  setup: RoomSetup;
  /** What the server is not told. */
  kept: Pick<Hosted, 'plan' | 'faces' | 'packName'>;
}

let picturesSeed: string | undefined;

/** Only those of the rounds that were dealt leave this device. */
async function withPictures(rounds: Deal['rounds']): Promise<Deal['rounds']> {
  if (!hasPictures(rounds)) return rounds;
  const { uploadPictures } = await import('@/shared/pictures/travel');
  return uploadPictures(rounds, (picturesSeed ??= newSecret()), 'room-picture');
}

/** On the host's device, so that only what will be played leaves it. */
export async function dealGame(plan: Plan): Promise<DealtGame | DealFault> {
  const game = gameOf(plan);
  const deal = await game.deal(plan);
  if (!('rounds' in deal)) return deal;
  const { rounds, faces = [], packName } = deal;
  const { seconds, madeUpNames, figure, supports } = plan;
  const teams = game.hasTeams ? plan.teams : 0;
  const setup = {
    game: plan.game,
    rules: { seconds, teams, madeUpNames, figure, supports },
    rounds: await withPictures(rounds),
  };
  // The server drops a connection that sends too much, and the setup would be sent again for ever.
  const fits = new Blob([JSON.stringify(setup)]).size < MESSAGE_BYTES - 1000;
  return fits && v.is(setupSchema, setup) ? { setup, kept: { plan, faces, packName } } : TOO_LONG;
}
