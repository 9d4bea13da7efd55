import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { button, field, link, tabTo } from './support/actions';
import {
  bring,
  downloaded,
  file,
  fillDisk,
  makeClass,
  makeJpeg,
  manageClass,
  people,
  person,
  readStore,
  saveClass,
  withExif,
} from './support/classes';
import { skipKeyStep } from './support/key';
import { makeRosterPdf } from './support/roster-pdf';
import { expect, test } from './support/test';

const LIST = `Student,SIS User ID,E-mail,Section,Birth date
Points Possible,,,,
"Muñoz, Iñaki",00417,inaki@example.org,7A,2014-02-03
"O'Brien, Saoirse",00522,saoirse@example.org,7A,2014-05-06
"Testwell, Ada",00633,ada@example.org,7B,2014-07-08
`;

test.beforeEach(({ page }) => page.goto('classmates/new'));

test('a list and a zip of photos become a class, and nothing leaves the device', async ({
  page,
  context,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request));
  const jpeg = await makeJpeg(page);
  const zip = zipSync({
    'photos/417.jpg': jpeg,
    'photos/obrien_saoirse.JPG': jpeg,
    'photos/IMG_0042.jpg': jpeg,
    '__MACOSX/._417.jpg': strToU8('junk'),
  });
  await field(page, 'Class name').fill('Year 7');
  await bring(page, file('grades.csv', LIST), file('photos.zip', zip));

  await expect(people(page)).toContainText(['Iñaki Muñoz', "Saoirse O'Brien", 'Ada Testwell']);
  await expect(people(page).locator('img')).toHaveCount(2);
  await expect(page.getByText('Points Possible: this does not look like a person.')).toBeVisible();

  await button(page, 'Save class').click();
  await expect(page.getByRole('dialog', { name: '1 photo to place' })).toBeVisible();
  await button(page, 'Keep editing').click();
  await tabTo(page, button(page, 'Place IMG_0042'));
  await field(page, 'Person').selectOption({ index: 1 });
  await tabTo(page, button(page, 'Save'));
  await expect(person(page, 'Ada').locator('img')).toBeVisible();
  await saveClass(page);
  await page.reload();
  await expect(people(page).locator('img')).toHaveCount(3);
  expect(JSON.stringify(await readStore(page, 'classes'))).not.toMatch(/example\.org|2014/);

  await link(page, 'Face Guess').click();
  await field(page, 'Name').fill('Saoirse');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('result')).toBeVisible();
  const sent = requests.filter((request) => !request.url().startsWith('blob:'));
  expect(
    sent.filter(
      (request) => request.method() !== 'GET' || request.postData() || request.url().includes('?'),
    ),
  ).toEqual([]);
  expect(decodeURI(sent.map((request) => request.url()).join())).not.toMatch(
    /Muñoz|Saoirse|Testwell|Year/i,
  );
});

test('photos are turned upright, shrunk and stripped, and bad ones are named', async ({ page }) => {
  const sideways = withExif(await makeJpeg(page, 2000, 1500));
  const heic = Buffer.concat([Buffer.from([0, 0, 0, 24]), Buffer.from('ftypheic0000mif1heic')]);
  await bring(
    page,
    file('ana_garcia.jpg', sideways),
    file('Broken.jpg', 'no picture'),
    file('notes.txt', 'hello'),
    file('Phone.heic', heic),
  );
  await expect(page.getByRole('alert')).toHaveText([
    /Broken\.jpg and notes\.txt.*not a picture/,
    /Phone\.heic.*JPEG/,
  ]);
  await button(page, 'Edit Ana Garcia').click();
  await field(page, 'Name').fill('Ana García');
  await page.keyboard.press('Enter');
  await saveClass(page);
  const photo = person(page, 'Ana García').locator('img');
  await expect(photo).toHaveJSProperty('naturalHeight', 640);
  await expect(photo).toHaveJSProperty('naturalWidth', 480);
  expect(JSON.stringify(await readStore(page, 'photos'))).not.toMatch(/SECRET|Exif/);
});

test('every orientation comes out as an img shows it, where bitmaps ignore EXIF', async ({
  page,
}) => {
  const address = await page.evaluate(() => {
    // As in Safari 15.
    const decode = createImageBitmap;
    window.createImageBitmap = async (blob) => {
      const bytes = new Uint8Array(await blob.arrayBuffer());
      return decode(new Blob([bytes.fill(0, 6, 10)]));
    };
    const canvas = Object.assign(document.createElement('canvas'), { width: 80, height: 40 });
    const pen = canvas.getContext('2d');
    for (const [at, colour] of ['red', 'lime', 'blue', 'white'].entries()) {
      pen.fillStyle = colour;
      pen.fillRect((at % 2) * 40, (at >> 1) * 20, 40, 20);
    }
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(address.split(',')[1], 'base64');
  const photos = [...'abcdefgh'].map((letter, at) =>
    file(`Ana ${letter}.jpg`, withExif(jpeg, at + 1)),
  );
  await bring(page, ...photos);
  const images = people(page).locator('img');
  await expect(images).toHaveCount(8);

  const looksOf = (addresses) =>
    page.evaluate(async (all) => {
      const looks = [];
      for (const src of all) {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const pen = document.createElement('canvas').getContext('2d');
        pen.drawImage(image, 0, 0, 2, 2);
        const corners = [...pen.getImageData(0, 0, 2, 2).data].map((level) => level >> 7);
        looks.push(`${image.width}x${image.height} ${corners.join('')}`);
      }
      return looks;
    }, addresses);
  const originals = await page.evaluate(
    (all) => all.map((bytes) => URL.createObjectURL(new Blob([new Uint8Array(bytes)]))),
    photos.map(({ buffer }) => [...buffer]),
  );
  const upright = await looksOf(originals);
  expect(new Set(upright).size).toBe(8);
  expect(await looksOf(await images.evaluateAll((all) => all.map(({ src }) => src)))).toEqual(
    upright,
  );
});

test('columns can be changed, rows brought back, photos dragged and groups split', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 1400 });
  await bring(page, file('list.csv', LIST), file('IMG_1.jpg', await makeJpeg(page)));
  // Both ends of the drag must be on screen.
  await person(page, 'Ada').evaluate((card) => card.scrollIntoView({ block: 'center' }));
  await button(page, 'Place IMG_1').dragTo(person(page, 'Ada'));
  await expect(person(page, 'Ada').locator('img')).toBeVisible();
  await field(page, 'Student').selectOption('ignore');
  await expect(people(page)).toHaveCount(0);
  await field(page, 'Student').selectOption('whole');
  await button(page, 'Bring back: Points Possible').click();
  await expect(people(page)).toHaveCount(4);
  await button(page, 'Edit Points Possible').click();
  await button(page, 'Leave out').click();
  await page.getByRole('switch', { name: 'Make a class for each group' }).click();
  await button(page, 'Save class').click();
  await expect(link(page, '7B')).toBeAttached();
  await skipKeyStep(page);
  await link(page, '7B').click();
  await expect(people(page)).toHaveText(['Ada Testwell']);
  await expect(people(page).locator('img')).toHaveCount(1);
});

test('a PDF roster, pasted cells and a sample export are read', async ({ page }) => {
  const jpeg = await makeJpeg(page, 180, 240);
  const roster = [
    { name: 'Ada Testwell', jpeg },
    { name: 'Bo Sample', jpeg: null },
    { name: 'Cy Example', jpeg: await makeJpeg(page, 150, 200) },
  ];
  await bring(page, file('roster.pdf', await makeRosterPdf(roster, 'below')));
  await expect(people(page)).toHaveText(roster.map(({ name }) => name));
  await expect(people(page).locator('img')).toHaveCount(2);

  async function startAgain() {
    await button(page, 'Start again').click();
    await button(page, 'Yes, throw it away').click();
    await expect(people(page)).toHaveCount(0);
  }
  await startAgain();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Apellidos\tNombre\nde la Prueba\tEva\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(people(page)).toHaveText(['Eva de la Prueba']);

  await startAgain();
  const expected = JSON.parse(readFileSync('tests/fixtures/rosters/expected.json', 'utf8'));
  await bring(page, 'tests/fixtures/rosters/blackboard.xls');
  await expect(people(page)).toHaveText(expected['blackboard.xls']);
});

test('importing again adds and updates people, and keeps photos and practice', async ({ page }) => {
  const route = await makeClass(page, ['Iñaki Muñoz']);
  await link(page, 'Face Guess').click();
  await field(page, 'Name').fill('inaki');
  await page.keyboard.press('Enter');
  await expect.poll(() => readStore(page, 'practice')).toHaveLength(1);

  await page.goto(`${route}/add`);
  await bring(page, file('list.csv', LIST));
  await expect(page.getByText('Ada Testwell: in another group, 7B.')).toBeVisible();
  await button(page, 'Bring back: Ada Testwell').click();
  await expect(people(page)).toHaveCount(3);
  await saveClass(page);
  await expect(person(page, 'Iñaki').locator('img')).toBeVisible();
  await expect(page.getByText('2 people are missing a photo')).toBeVisible();
  await link(page, 'Practice').click();
  await expect(page.getByRole('heading', { name: 'Learning · 1' })).toBeVisible();
});

test('a full disk leaves the class as it was, and says so', async ({ page }) => {
  const route = await makeClass(page, ['Ada Testwell']);
  await page.goto(`${route}/add`);
  await bring(page, file('Bo Sample.jpg', await makeJpeg(page)));
  await expect(people(page)).toHaveCount(2);
  await fillDisk(page, 'classes');
  await button(page, 'Save class').click();
  await expect(page.getByRole('alert')).toContainText('out of space');
  await expect(people(page)).toHaveCount(2);
  await page.goto(route);
  await expect(people(page)).toHaveCount(1);
  expect(await readStore(page, 'photos')).toHaveLength(1);
});

test('long work shows progress and can be cancelled', async ({ page }) => {
  await page.evaluate(() => (window.createImageBitmap = () => new Promise(() => undefined)));
  await bring(page, file('list.csv', LIST), file('Ada Testwell.jpg', await makeJpeg(page)));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(button(page, 'Save class')).toBeDisabled();
  await button(page, 'Cancel').click();
  await bring(page, file('names.txt', 'Bo Sample\n'));
  await expect(people(page)).toHaveText(['Bo Sample']);
});

test('files past a limit are refused by name', async ({ page }) => {
  const huge = await makeJpeg(page);
  huge.writeUInt32BE((20_000 << 16) + 20_000, huge.indexOf(Buffer.from([0xff, 0xc0])) + 5);
  const zip = zipSync({ 'inside.csv': new Uint8Array(6 * 2 ** 20).fill(97) });
  await bring(page, file('Wide.jpg', huge), file('lists.zip', zip));
  await expect(page.getByRole('alert')).toHaveText([
    /Wide\.jpg.*100 megapixels/,
    /inside\.csv.*5 MB/,
  ]);
});

test('a class saved as a file opens on another device, with only what is shown', async ({
  page,
  browser,
  baseURL,
}) => {
  await bring(page, file('list.csv', LIST), file('417.jpg', await makeJpeg(page)));
  await expect(people(page)).toHaveCount(3);
  await saveClass(page);
  await button(page, 'Edit Iñaki Muñoz').click();
  await field(page, 'Preferred name').fill('Nacho');
  await field(page, 'How to say it').fill('NAH-cho');
  await button(page, 'Save').click();
  await manageClass(page);
  const saved = await downloaded(page, 'Save as a file');
  expect(saved.buffer.toString().replace(/"(photo|checksum)":"[^"]+"/g, '')).not.toMatch(
    /Iñaki|417|7A|email/i,
  );

  const other = await browser.newPage({ baseURL });
  await other.goto('classmates/new');
  await bring(other, saved);
  await expect(people(other)).toHaveCount(3);
  await saveClass(other);
  await expect(person(other, 'Nacho Muñoz')).toContainText('NAH-cho');
  await expect(person(other, 'Nacho Muñoz').locator('img')).toHaveJSProperty('naturalWidth', 240);
  await other.close();
});

test('a column can be made the nickname, and pronouns can be corrected', async ({ page }) => {
  await field(page, 'Class name').fill('Year 7');
  await bring(page, file('class.csv', 'Name,Pronouns,At home\nSiobhán Roy,she/her,Shiv'));
  await page.getByText('1 other column').click();
  await field(page, 'At home').selectOption({ label: 'Nickname' });
  await saveClass(page);
  await expect(page.getByText('“Shiv” · she/her')).toBeVisible();

  await button(page, 'Edit Siobhán Roy').click();
  await field(page, 'Pronouns').fill('they/them');
  await page.keyboard.press('Enter');
  await expect(page.getByText('“Shiv” · they/them')).toBeVisible();
});

test('a class file holds pronouns only if she chooses, and never her notes', async ({ page }) => {
  await bring(page, file('class.csv', 'Name,Pronouns\nSiobhán Roy,she/her'));
  await saveClass(page);
  await button(page, 'Edit Siobhán Roy').click();
  await field(page, 'Your note').fill('Plays the cello');
  await button(page, 'Save').click();
  await manageClass(page);
  expect((await downloaded(page, 'Save as a file')).buffer.toString()).not.toMatch(
    /she\/her|cello/,
  );
  await page.getByRole('switch', { name: 'Put pronouns in the file' }).click();
  const saved = await downloaded(page, 'Save as a file');
  expect(saved.buffer.toString()).not.toContain('cello');
  await page.goto('classmates/new');
  await bring(page, saved);
  await saveClass(page);
  await expect(person(page, 'Siobhán Roy')).toContainText('she/her');
});
