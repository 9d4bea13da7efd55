import { expect } from '@playwright/test';
import { fixture, fixturePath } from '../../support/fixtures';
import { button } from './actions';

export const SAMPLE_CLASS = `classmates/${fixture('classes').state.id}`;

/** Restores the sample backup, which has something in every save and every store. */
export async function restoreSample(page) {
  await page.goto('data');
  await page.locator('input[type=file]').setInputFiles(fixturePath('backup'));
  await button(page, 'Restore').click();
  await expect(page.getByText('has been restored')).toBeVisible();
}

export const allSaves = (page) => page.evaluate(() => ({ ...localStorage }));

export function writeSaves(page, saves) {
  return page.evaluate((all) => {
    for (const [key, text] of Object.entries(all)) localStorage[`neon-recess:${key}`] = text;
  }, saves);
}

/** Writes straight to IndexedDB, behind the app's back. */
export function writeRecord(page, store, id, value) {
  return page.evaluate(
    async ([store, id, value]) => {
      const opening = indexedDB.open('neon-recess');
      await new Promise((opened) => (opening.onsuccess = opened));
      const transaction = opening.result.transaction(store, 'readwrite');
      transaction.objectStore(store).put(value, id);
      await new Promise((done) => (transaction.oncomplete = done));
      opening.result.close();
    },
    [store, id, value],
  );
}

/** Uses up every byte of localStorage. */
export function fillLocalStorage(page) {
  return page.evaluate(() => {
    for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler = localStorage.filler;
      } catch {
        // The next try is smaller.
      }
    }
  });
}
