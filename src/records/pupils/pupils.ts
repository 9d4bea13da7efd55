import { typedKey } from '@/engine/people/name-match';
import { newId } from '@/shared/browser/chance';
import { savedStore } from '@/shared/storage/saved-store';
import { MOST_SLIPS, pupilsFormat, type Pupil, type Sender } from './pupils-save';
import { proofOf } from './slip-key';

/** The children who use this device. */
const store = savedStore(pupilsFormat);

export const usePupils = (): Pupil[] => store.use(({ pupils }) => pupils);

export const allPupils = (): Pupil[] => store.latest().pupils;

export const findPupil = (id: string | undefined): Pupil | undefined =>
  store.latest().pupils.find((pupil) => pupil.id === id);

export const pupilsNamed = (name: string): Pupil[] =>
  store.latest().pupils.filter((pupil) => typedKey(pupil.name) === typedKey(name));

/** As the device shows her: `Sam`, or `Sam (2)`. */
export const labelOfPupil = ({ name, nth }: Pupil): string => (nth ? `${name} (${nth})` : name);

/** Always another child, whoever has that name already. */
export function addPupil(name: string): Pupil {
  const nth = Math.max(0, ...pupilsNamed(name).map((one) => one.nth ?? 1)) + 1;
  const pupil = { id: newId(), name, ...(nth > 1 && { nth }), slips: [] };
  store.update(({ pupils }) => ({ pupils: [...pupils, pupil] }));
  return pupil;
}

export function giveSlip({ id }: Pupil, slip: Pupil['slips'][number]): void {
  store.update(({ pupils }) => ({
    pupils: pupils.map((one) =>
      one.id === id ? { ...one, slips: [...one.slips, slip].slice(-MOST_SLIPS) } : one,
    ),
  }));
}

export function removePupil({ id }: Pupil): void {
  store.update(({ pupils }) => ({ pupils: pupils.filter((one) => one.id !== id) }));
}

/** For a message that is sealed to this key. */
export const senderOf = ({ id, nth, slips }: Pupil, publicKey: string): Sender => ({
  id,
  nth,
  proofs: slips.map(({ key }) => proofOf(key, publicKey)),
});
