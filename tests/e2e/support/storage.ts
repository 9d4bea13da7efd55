import { expect } from '@playwright/test';
import { assignmentFormat } from '@/records/homework/formats';
import { makeFragment } from '@/shared/sharing/link';
import { fixture, fixturePath } from '../../support/fixtures';

export const SAMPLE_CLASS = `classmates/${fixture('classes').state.id}`;

const homework = fixture('homework').state;
export const SAMPLE_REPORT = `homework/${homework.id}`;
export const SAMPLE_HOMEWORK = `h#${makeFragment(assignmentFormat, homework.assignment)}`;

/** From the Your data screen, by someone who has met Keep your work safe. */
export async function restore(page, backup) {
  await writeSaves(page, { key: JSON.stringify({ version: 1, state: { step: 'met' } }) });
  await page.locator('input[type=file]').setInputFiles(backup);
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('has been restored')).toBeVisible();
}

/** Restores the first release's sample backup, which has something in each of its saves and stores. */
export async function restoreSample(page) {
  await page.goto('data');
  await restore(page, fixturePath('backup'));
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

/** Adds the sample homework, its report and a pupil's work on it to a restored sample. */
export async function addSampleHomework(page) {
  for (const store of ['homework', 'reports'])
    await writeRecord(page, store, homework.id, fixture(store));
  await writeSaves(page, { 'pupil-work': JSON.stringify(fixture('pupil-work')) });
}

export function blockStorage(page) {
  return page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
}

/** Gives a function that lists the keys which this tab has written to localStorage since now. */
export async function watchWrites(page) {
  const keys = await page.evaluateHandle(() => {
    const [written, { setItem }] = [[], Storage.prototype];
    Storage.prototype.setItem = function (key, text) {
      if (this === localStorage) written.push(key);
      setItem.call(this, key, text);
    };
    return written;
  });
  return () => keys.jsonValue();
}
