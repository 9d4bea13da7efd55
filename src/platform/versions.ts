import { config } from './config';

/** A classroom's computer may keep the page open for weeks. */
const CHECK_EVERY_MS = 3_600_000;
const PATIENCE_MS = 3000;

/**
 * Keeps the whole site on the device, where the browser allows: a plain-http address does not.
 * When a new version is ready, `onUpdate` is given the function that moves this tab to it.
 */
export async function goOffline(onUpdate: (update: () => void) => void): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(`${config.base}sw.js`);

  function update(): void {
    if (!registration.waiting) return location.reload();
    // Only the tab that asks is reloaded. Another may be in the middle of a game.
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  const offer = (): void => void (registration.waiting && registration.active && onUpdate(update));
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
  setInterval(() => void registration.update().catch(() => undefined), CHECK_EVERY_MS);
}

/** Whether the site has been published again, which takes away the files that this page knows. */
export async function isOutdated(): Promise<boolean> {
  const own = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(config.base, { cache: 'no-cache', signal });
    return response.ok && !(await response.text()).includes(own);
  } catch {
    return false;
  }
}
