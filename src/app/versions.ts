import { abortAfter } from '@/shared/browser/abort-after';
import { config } from '@/shared/browser/config';

const TIMEOUT_MS = 3000;

/** Whether the site has been published again, which takes away the files that this page knows. */
async function isOutdated(): Promise<boolean> {
  const own = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  try {
    const signal = abortAfter(TIMEOUT_MS);
    const response = await fetch(config.base, { cache: 'no-cache', signal });
    return response.ok && !(await response.text()).includes(own);
  } catch {
    return false;
  }
}

/** For a screen that could not be fetched. No game is under way then, so a reload loses nothing. */
export async function reloadIfOutdated(error: unknown): Promise<never> {
  if (!(await isOutdated())) throw error;
  location.reload();
  return new Promise(() => undefined);
}
