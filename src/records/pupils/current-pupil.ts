import { useOwner } from '@/shared/storage/owner';
import { savedStore } from '@/shared/storage/saved-store';
import { ownerOf, pupilsFormat, type Pupil } from './pupils-save';

const store = savedStore(pupilsFormat);

/** The child who is playing in this tab. Undefined until somebody has given a name. */
export function useCurrentPupil(): Pupil | undefined {
  const { owner } = useOwner();
  return store.use(({ pupils }) => pupils.find((pupil) => ownerOf(pupil) === owner));
}

export const currentPupil = (): Pupil | undefined =>
  store.latest().pupils.find((pupil) => ownerOf(pupil) === useOwner.getState().owner);

/** On a shared device a new tab does not know who has picked it up, so it shows nobody's work. */
export function useMustAskWho(): boolean {
  const { owner, isChosen } = useOwner();
  return store.use(({ pupils }) => {
    const isHere = (pupil: Pupil): boolean => ownerOf(pupil) === owner;
    return !pupils.every(isHere) && !(isChosen && pupils.some(isHere));
  });
}
