import { expect } from '@playwright/test';
import { button, field, readLatest } from './actions';

export const keyField = (page) => page.locator('dialog input[name=password]');

/** Closes Keep your work safe, if a save has just brought it up. */
export async function skipKeyStep(page) {
  if ((await readLatest(page, 'key'))?.step !== 'open') return;
  await expect(keyField(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(keyField(page)).toBeHidden();
}

/** Gives the key of the step that is open, and presses Done. */
export async function keepKey(page) {
  const key = await field(page, 'Your key').inputValue();
  await button(page, 'Done').click();
  await expect(keyField(page)).toBeHidden();
  return key;
}

/** From the Your data screen. */
export async function enterKey(page, key) {
  await button(page, 'I have a key').click();
  await field(page, 'Your key').fill(key);
  await page.keyboard.press('Enter');
}

/** Answers the browser's file pickers with a real handle, to a file in the page's private file system. */
export function pickOwnFile(page) {
  return page.addInitScript(() => {
    const handle = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('copy', { create: true });
    window.showSaveFilePicker = handle;
    window.showOpenFilePicker = async () => [await handle()];
  });
}

/** Does what a cloud folder would. */
export async function carryFile(from, to) {
  const bytes = await from.evaluate(async () => {
    const file = await (await window.showSaveFilePicker()).getFile();
    return [...new Uint8Array(await file.arrayBuffer())];
  });
  await to.evaluate(async (all) => {
    const stream = await (await window.showSaveFilePicker()).createWritable();
    await stream.write(new Uint8Array(all));
    await stream.close();
  }, bytes);
}
