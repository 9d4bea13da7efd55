import { config } from '@/shared/browser/config';
import { languageOf, useSettings, wordLanguageOf } from '@/shared/settings/settings';

/** A classroom's computer may keep the page open for weeks. */
const CHECK_EVERY_MS = 3_600_000;
const NUDGE_EVERY_MS = 2000;

/**
 * A request that comes while the old worker is stopping starts it again, and Chromium then leaves
 * the new one waiting for minutes. Any navigation, even a hidden frame's, makes it try afresh.
 */
function nudgeWaitingWorker(): void {
  const frame = document.createElement('iframe');
  frame.hidden = true;
  frame.src = `${config.base}favicon.svg`;
  frame.addEventListener('load', () => frame.remove());
  document.body.append(frame);
}

/** The ways to any screen that takes a teacher's files. */
const TEACHERS_ROUTES = /^(teacher|classmates|packs|homework|data)\b/;

/** Settles once the worker has stored the languages in use and, for a teacher, the file readers. */
function keepExtras(worker: ServiceWorker | null): Promise<unknown> {
  const settings = useSettings.getState();
  const extras: string[] = [languageOf(settings), wordLanguageOf(settings)];
  if (TEACHERS_ROUTES.test(location.pathname.slice(config.base.length))) extras.push('readers');
  const { port1, port2 } = new MessageChannel();
  worker?.postMessage({ type: 'KEEP_EXTRAS', extras }, [port2]);
  return new Promise((kept) => (port1.onmessage = kept));
}

/**
 * Keeps the whole site on the device, where the browser allows: a plain-http address does not.
 * When a new version is ready, `onUpdate` is given the function that moves this tab to it.
 */
export async function registerServiceWorker(
  onReady: () => void,
  onUpdate: (update: () => void) => void,
): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(`${config.base}sw.js`);

  function update(): void {
    if (!registration.waiting) return location.reload();
    // Only the tab that asks is reloaded. Another may be in the middle of a game.
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    setInterval(nudgeWaitingWorker, NUDGE_EVERY_MS);
  }

  const offer = (): void => void (registration.waiting && registration.active && onUpdate(update));
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();
  setInterval(() => void registration.update().catch(() => undefined), CHECK_EVERY_MS);

  function keep(): void {
    void keepExtras(registration.waiting);
    void keepExtras(registration.active).then(onReady);
  }
  // A worker becomes active only once it has every file that all devices need.
  void serviceWorker.ready.then(keep);
  useSettings.subscribe(keep);
  addEventListener('online', keep);
  // The router sends this.
  addEventListener('pushState', keep);
}
