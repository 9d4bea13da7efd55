import { savedStore } from '@/shared/storage/saved-store';
import { withChoice, type AvatarCode, type Part } from './avatar-code';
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
