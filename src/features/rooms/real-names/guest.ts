import { tabMemory } from '@/shared/storage/local-storage';

/** Whether this tab's player is none of the device's children, and so must leave their things alone. */
export const isGuest = (): boolean => Boolean(tabMemory.get('guest'));

export const setGuest = (is: boolean): void => tabMemory.set('guest', is ? 'yes' : '');
