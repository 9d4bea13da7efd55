import { withoutIsolates } from '@/shared/i18n/direction';

/** Long enough for any browser to have started on it. */
const KEPT_MS = 60_000;

/** Hands a file to the browser to save. The name may be anything that a user typed. */
export function download(file: Blob, name: string, extension: string): void {
  const safe =
    withoutIsolates(name)
      .replace(/[\p{Cc}\\/:*?"<>|.\s]+/gu, ' ')
      .trim() || 'neon-recess';
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: `${safe}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
