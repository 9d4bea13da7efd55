import { expect } from '@playwright/test';
import { button, field, readLatest } from './actions';
import { skipKeyStep } from './key';

/** A JPEG, red in its left half and blue in its right. */
export async function makeJpeg(page, width = 240, height = 180) {
  const address = await page.evaluate(
    ([width, height]) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d');
      for (const [half, colour] of ['red', 'blue'].entries()) {
        pen.fillStyle = colour;
        pen.fillRect((half * width) / 2, 0, width / 2, height);
      }
      pen.fillStyle = 'gold';
      pen.arc(width / 2, height / 2, height / 4, 0, 7);
      pen.fill();
      return canvas.toDataURL('image/jpeg');
    },
    [width, height],
  );
  return Buffer.from(address.split(',')[1], 'base64');
}

/** Marks a JPEG as taken on its side, with a note that must not be kept. */
export function withExif(jpeg, orientation = 6) {
  const turned = `45786966 0000 4d4d002a 00000008 0001 0112 0003 00000001 000${orientation}0000 00000000`;
  const body = Buffer.concat([
    Buffer.from(turned.replaceAll(' ', ''), 'hex'),
    Buffer.from('SECRET-PLACE'),
  ]);
  const marker = Buffer.from([0xff, 0xe1, 0, body.length + 2]);
  return Buffer.concat([jpeg.subarray(0, 2), marker, body, jpeg.subarray(2)]);
}

export const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

/** After a link, wait for its screen first: the last one stays on show meanwhile, file input and all. */
export const bring = (page, ...files) => page.locator('input[type=file]').setInputFiles(files);

export const people = (page) => page.getByTestId('person');

export const person = (page, name) => people(page).filter({ hasText: name });

export async function saveClass(page, label = 'Save class', atKeyStep = skipKeyStep) {
  await button(page, label).click();
  await expect(page).toHaveURL(/classmates\/\w{14}$/);
  await expect(button(page, label)).toBeHidden();
  await atKeyStep(page);
  return `classmates/${page.url().split('/').at(-1)}`;
}

/** Makes a class from photos named after their people, and gives its route. */
export async function makeClass(page, names, className = '7B', atKeyStep = skipKeyStep) {
  await page.goto('classmates/new');
  const jpeg = await makeJpeg(page);
  await field(page, 'Class name').fill(className);
  await bring(page, ...names.map((name) => file(`${name}.jpg`, jpeg)));
  await expect(people(page)).toHaveCount(names.length);
  return saveClass(page, 'Save class', atKeyStep);
}

/** Everything in one store of IndexedDB, with bytes as Latin-1 text. */
export function readStore(page, store) {
  return page.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('neon-recess'));
    const records = await done(database.transaction(name).objectStore(name).getAll());
    database.close();
    const asText = (_, value) =>
      value instanceof ArrayBuffer ? new TextDecoder('latin1').decode(value) : value;
    return JSON.parse(JSON.stringify(records, asText));
  }, store);
}

/** The question on screen, with the name that it asks for. */
export async function asked(page) {
  await expect(button(page, 'Finish')).toBeVisible();
  await expect(page.getByTestId('result')).toBeHidden();
  const { question, classId } = (await readLatest(page, 'class-games')).games.at(-1);
  const { state } = (await readStore(page, 'classes')).find(
    (record) => record.state.id === classId,
  );
  const { given, family } = state.people.find(({ id }) => id === question.personId);
  return {
    ...question,
    name: `${given} ${family}`.trim(),
    key: String(question.options?.indexOf(question.personId) + 1),
  };
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const chunks = await (await download.createReadStream()).toArray();
  return file(download.suggestedFilename(), Buffer.concat(chunks));
}

/** Makes IndexedDB run out of room at the next write to a store. */
export function fillDisk(page, store) {
  return page.evaluate((name) => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === name) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  }, store);
}

/** From a class's page. */
export async function removePerson(page, name) {
  await button(page, `Edit ${name}`).click();
  await button(page, 'Remove').click();
  await button(page, 'Yes, delete').click();
  await expect(person(page, name)).toBeHidden();
}

/** By then, what was deleted has gone for good. */
export async function expectPhotosAfterAMonth(page, amount) {
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 31 * 86_400_000);
  await page.reload();
  await expect.poll(() => readStore(page, 'due')).toEqual([]);
  expect(await readStore(page, 'photos')).toHaveLength(amount);
}

/** Unfolds the tools of a class's page. */
export const manageClass = (page) => page.getByText('Manage the class').click();
