import { config } from '@/shared/browser/config';
import { eraseKeys } from './local-storage';

/** An open channel would keep the build, which prerenders screens, from ending. */
const otherTabs = import.meta.env.SSR ? null : new BroadcastChannel('neon-recess:erased');

let isErased = false;

/** Whether what this page has in memory was erased, so that it must store none of it as it goes. */
export const wasErased = (): boolean => isErased;

function eraseThisTab(): void {
  isErased = true;
  eraseKeys('sessionStorage');
}

// A sleeping tab hears this late, when localStorage may be the next person's, so it leaves that alone.
otherTabs?.addEventListener('message', () => {
  eraseThisTab();
  location.replace(config.base);
});

/** Every other tab starts afresh at the home screen, since it may show or hold what was erased. */
export function eraseSavesInEveryTab(): void {
  eraseKeys('localStorage');
  eraseThisTab();
  otherTabs?.postMessage(null);
}
