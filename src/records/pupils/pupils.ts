import { typedKey } from '@/engine/people/name-match';
import { isFromHomework } from '@/records/packs/pack-ids';
import { giveNewAvatar } from '@/shared/avatars/own-avatar';
import { newId } from '@/shared/browser/chance';
import { scoresFormat } from '@/shared/scores/scores-save';
import { changeSettings, useSettings } from '@/shared/settings/settings';
import { eraseSavesOf } from '@/shared/storage/local-storage';
import { FIRST_OWNER, setOwner, useOwner } from '@/shared/storage/owner';
import { savedStore } from '@/shared/storage/saved-store';
import { MOST_SLIPS, ownerOf, pupilsFormat, type Pupil, type Sender } from './pupils-save';
import { proofOf } from './slip-key';

/** The children who use this device. */
const store = savedStore(pupilsFormat);

export const usePupils = (): Pupil[] => store.use(({ pupils }) => pupils);

export const allPupils = (): Pupil[] => store.latest().pupils;

export const findPupil = (id: string | undefined): Pupil | undefined =>
  allPupils().find((pupil) => pupil.id === id);

export const pupilsNamed = (name: string): Pupil[] =>
  allPupils().filter((pupil) => typedKey(pupil.name) === typedKey(name));

/** As the device shows her: `Sam`, or `Sam (2)`. */
export const labelOfPupil = ({ name, nth }: Pupil): string => (nth ? `${name} (${nth})` : name);

/** Always another child, whoever has that name already. */
export function addPupil(name: string): Pupil {
  const nth = Math.max(0, ...pupilsNamed(name).map((one) => one.nth ?? 1)) + 1;
  const isFirst = !allPupils().some((one) => one.isFirst);
  const pupil = {
    id: newId(),
    name,
    ...(nth > 1 && { nth }),
    ...(isFirst && { isFirst }),
    slips: [],
  };
  if (!isFirst) giveNewAvatar(pupil.id, allOwners());
  store.update(({ pupils }) => ({ pupils: [...pupils, pupil] }));
  return pupil;
}

/** From now on, this tab shows her student, stars, games and work. */
export function choosePupil(pupil: Pupil): void {
  const isAnother = ownerOf(pupil) !== useOwner.getState().owner;
  if (isAnother && isFromHomework(useSettings.getState().ownWords?.id ?? ''))
    changeSettings({ ownWords: null });
  // Or her score would be offered to the leaderboard under the last child's name.
  if (isAnother) savedStore(scoresFormat).update((scores) => ({ ...scores, lastName: '' }));
  setOwner(ownerOf(pupil));
}

export const allOwners = (): string[] => [...new Set([FIRST_OWNER, ...allPupils().map(ownerOf)])];

export function giveSlip({ id }: Pupil, slip: Pupil['slips'][number]): void {
  store.update(({ pupils }) => ({
    pupils: pupils.map((one) =>
      one.id === id ? { ...one, slips: [...one.slips, slip].slice(-MOST_SLIPS) } : one,
    ),
  }));
}

/** With her student, stars, wall and games. Her packs and reviews are for the caller to delete. */
export function removePupil(pupil: Pupil): void {
  eraseSavesOf(ownerOf(pupil));
  store.update(({ pupils }) => ({ pupils: pupils.filter(({ id }) => id !== pupil.id) }));
  setOwner(null);
}

/** For a message that is sealed to this key. */
export const senderOf = ({ id, nth, slips }: Pupil, publicKey: string): Sender => ({
  id,
  nth,
  proofs: slips.map(({ key }) => proofOf(key, publicKey)),
});
