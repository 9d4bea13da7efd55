import { abortAfter } from '@/shared/browser/abort-after';
import { config } from '@/shared/browser/config';

const PATIENCE_MS = 3000;

/** Whether the site has been published again, which takes away the files that this page knows. */
export async function isOutdated(): Promise<boolean> {
  const own = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  try {
    const signal = abortAfter(PATIENCE_MS);
    const response = await fetch(config.base, { cache: 'no-cache', signal });
    return response.ok && !(await response.text()).includes(own);
  } catch {
    return false;
  }
}
