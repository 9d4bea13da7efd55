import { changeSave, readSave } from '@/shared/storage/owned-saves';
import { savedStore } from '@/shared/storage/saved-store';
import { CHOICES, placeIn, withChoice, type AvatarCode, type Part } from './avatar-code';
import { avatarFormat } from './avatar-save';

/** Unlike anyone in the class. */
const NEWCOMER = '3773000';

const store = savedStore(avatarFormat);

export function useOwnAvatar(): AvatarCode {
  return store.use(({ code }) => code ?? NEWCOMER);
}

/** Undefined until the player has changed something. */
export function chosenAvatar(): AvatarCode | undefined {
  return store.latest().code ?? undefined;
}

export function chooseForAvatar(part: Part, place: number): void {
  store.update(({ code }) => ({ code: withChoice(code ?? NEWCOMER, part, place) }));
}

export const avatarOf = (owner: string): AvatarCode =>
  readSave(avatarFormat, owner).code ?? NEWCOMER;

const nthNewcomer = (nth: number): AvatarCode =>
  (['hair', 'colour', 'shirt'] as const).reduce(
    (made, part) => withChoice(made, part, (placeIn(made, part) + 3 * nth) % CHOICES[part].length),
    NEWCOMER,
  );

/** Children are told apart by their students, so each starts unlike the others. */
export function giveNewAvatar(owner: string, others: string[]): void {
  const taken = others.map(avatarOf);
  const code = others.map((_, at) => nthNewcomer(at + 1)).find((one) => !taken.includes(one));
  changeSave(avatarFormat, owner, () => ({ code: code ?? nthNewcomer(others.length + 1) }));
}
