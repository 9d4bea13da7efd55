import { keepLast } from '@/engine/collections';
import { ServerRefusal } from '@/shared/browser/server';
import { listChoiceOf, useSettings } from '@/shared/settings/settings';
import { savedStore } from '@/shared/storage/saved-store';
import { actAsHost, takeNewSeat, useRoom } from '../connection/room-store';
import { newSecret } from '../connection/seats';
import { seatsFormat } from '../connection/seats-save';
import type { DealFault } from '../games/room-game';
import { newSealing } from '../real-names/room-keys';
import { dealGame } from './deal';
import { hostingFormat, type Hosted, type Plan } from './hosting-save';
import { firstPlan } from './plan';

const GAMES_KEPT = 10;
const store = savedStore(hostingFormat);

function remember(game: Hosted): void {
  store.update(({ games }) => {
    const others = games.filter(
      ({ code, edition }) => code !== game.code || edition !== game.edition,
    );
    const { seats } = savedStore(seatsFormat).latest();
    const mayBeOpen = ({ code }: Hosted): boolean => seats.some((seat) => seat.code === code);
    return { games: keepLast([...others, game], GAMES_KEPT, mayBeOpen) };
  });
}

/** Undefined if this device did not deal it, or has since forgotten. */
export function useHosted(code: string, edition: number): Hosted | undefined {
  return store.use(({ games }) =>
    games.find((game) => game.code === code && game.edition === edition),
  );
}

/** The host's choices of last time. They are kept apart from the settings of Words. */
export function lastPlan(): Plan {
  return store.latest().games.at(-1)?.plan ?? firstPlan(listChoiceOf(useSettings.getState()));
}

/** If the server refuses, `RoomTrouble` says why. */
export async function hostRoom(
  plan: Plan,
  onOpen: (code: string) => void,
): Promise<DealFault | null> {
  const dealt = await dealGame(plan);
  if (!('setup' in dealt)) return dealt;
  const setup = { ...dealt.setup, sealing: newSealing() };
  const code = await takeNewSeat('create', { setup, attempt: newSecret() });
  if (useRoom.getState().problem === 'staff-only') throw new ServerRefusal('staff-only');
  if (!code) return null;
  remember({ code, edition: 0, ...dealt.kept });
  onOpen(code);
  return null;
}

/** Another game for the same players, after the one numbered `edition`. */
export async function playAgain(
  code: string,
  edition: number,
  plan: Plan,
): Promise<DealFault | null> {
  const dealt = await dealGame(plan);
  if (!('setup' in dealt)) return dealt;
  const { view, waiting } = useRoom.getState();
  // The server keeps the first deal that it hears, so this device must too.
  const isDealt = waiting.some(
    ({ event, request }) => event === 'host' && request.type === 'again',
  );
  if (isDealt || view?.edition !== edition) return null;
  remember({ code, edition: edition + 1, ...dealt.kept });
  actAsHost({ type: 'again', edition, setup: dealt.setup });
  return null;
}
