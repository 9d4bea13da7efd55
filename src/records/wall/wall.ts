import type { WordReview } from '@/engine/study/pack-study';
import { signLight, type SignLight } from '@/engine/study/sign-light';
import type { Pack } from '@/records/packs/pack-record';
import { endOfToday, startOfToday } from '@/shared/browser/clock';
import { firstSignFor, SIGN_IDS, type SignId } from '@/shared/signs/sign-ids';
import { savedStore } from '@/shared/storage/saved-store';
import { wallFormat, withSign, type HungSign } from './wall-save';

export const wallStore = savedStore(wallFormat);

/** The one that she has hung for this pack, or else one that is not yet on her wall. */
function signFor(signs: HungSign[], packId: string): SignId {
  const first = firstSignFor(packId);
  const inTurn = [...SIGN_IDS.slice(SIGN_IDS.indexOf(first)), ...SIGN_IDS];
  return (
    signs.find((one) => one.packId === packId)?.sign ??
    inTurn.find((id) => signs.every(({ sign }) => sign !== id)) ??
    first
  );
}

export const useSignOf = (packId: string): SignId =>
  wallStore.use(({ signs }) => signFor(signs, packId));

export const lightToday = ({ entries }: Pack, reviews: WordReview[]): SignLight =>
  signLight(entries, reviews, { from: startOfToday(), to: endOfToday() });

/** The wall with this pack's sign on it. A tube that has been lit stays so. */
export function withPack(signs: HungSign[], { id, name }: Pack, lit: number): HungSign[] {
  const hung = signs.find(({ packId }) => packId === id);
  const sign = { packId: id, name, sign: signFor(signs, id), place: hung?.place ?? 0 };
  return withSign(signs, { ...sign, lit: Math.max(lit, hung?.lit ?? 0) });
}
