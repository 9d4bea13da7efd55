import { encode } from 'uqr';
import { reportLinkFormat } from '@/records/homework/formats';
import { makeFragment } from '@/shared/sharing/link';
import { button, field, keysReady, link, pressTwice } from './support/actions';
import { bring, downloaded, file, makeClass, readStore, saveClass } from './support/classes';
import { devices } from './support/devices';
import { eavesdrop } from './support/eavesdrop';
import { gridOf, setHomework, spellAll, spellOne, startAs } from './support/homework';
import { meetWords } from './support/learning';
import { test as served } from './support/served';
import { restore } from './support/storage';
import { expect, test as onStaticSite } from './support/test';

const [test, testStatic] = [served.extend(devices), onStaticSite.extend(devices)];

const expectGrid = (page, lines) => expect.poll(() => gridOf(page)).toEqual(lines);

/** Gives the page a camera that is looking at a QR code. */
function holdUp(page, text) {
  return page.evaluate((modules) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const pen = canvas.getContext('2d');
    setInterval(() => {
      pen.fillStyle = 'white';
      pen.fillRect(0, 0, 640, 480);
      pen.fillStyle = 'black';
      for (const [y, row] of modules.entries())
        for (const [x, dark] of row.entries())
          if (dark) pen.fillRect(150 + 5 * x, 60 + 5 * y, 5, 5);
    }, 200);
    navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  }, encode(text).data);
}

test('three pupils hand in through a server that never sees a name or an answer', async ({
  page,
  server,
  device,
}) => {
  const { watch, stop } = eavesdrop(server);

  await page.goto('classmates/new');
  await field(page, 'Class name').fill('7B');
  const names = ['Zoltana Quibble', 'Bartholo Mew', 'Cyrilla Example', 'Didi Absent'];
  await bring(page, file('7b.csv', ['Name', ...names].join('\n')));
  await expect(page.getByTestId('person')).toHaveCount(4);
  await saveClass(page);
  watch(page);
  const address = await setHomework(page, async () => {
    await field(page, '7B').check();
  });
  expect(address).toMatch(/\/h\/[A-Z]{8}#[0-9a-f]{20}\.[\w.-]+$/);
  await expect(page.getByText('works only in school')).toBeVisible();

  // Two children take turns on a tablet, which is reloaded in the middle.
  const tablet = watch(await device(address));
  await startAs(tablet, 'zoltana');
  const slips = { otter: ['oughterrr'] };
  await spellOne(tablet, slips);
  await link(tablet, 'Back').click();
  await startAs(tablet, 'Bart-man');
  await spellOne(tablet);
  await tablet.reload();
  await spellAll(tablet);
  await expect(tablet.getByTestId('handed-in')).toBeVisible();
  await link(tablet, 'Another turn').click();
  await button(tablet, 'zoltana').click();
  await spellAll(tablet, slips);
  await expect(tablet.getByTestId('handed-in')).toBeVisible();
  await link(tablet, 'Another turn').click();
  await field(tablet, 'Your name').fill('Zoltana Quibble');
  await pressTwice(button(tablet, 'Start'));
  await spellAll(tablet);
  await expect(tablet.getByTestId('handed-in')).toBeVisible();

  // One types the code, works offline, and then loses the reply to her first sending.
  const phone = watch(await device(''));
  await link(phone, 'Join').click();
  await field(phone, 'Code').fill(
    (await page.getByTestId('homework-code').textContent()).toLowerCase(),
  );
  await button(phone, 'Join').click();
  await expect(field(phone, 'Your name')).toBeVisible();
  await phone.context().setOffline(true);
  await startAs(phone, 'cyrilla example');
  await spellAll(phone, { otter: ['oughterrr'], crab: ['krabbb', 'qrab', 'krab'] });
  await expect(phone.getByText('Not with your teacher yet')).toBeVisible();
  let lost = false;
  await phone.route(
    '**/messages',
    async (route) => {
      await route.fetch();
      await route.abort();
      lost = true;
    },
    { times: 1 },
  );
  await phone.context().setOffline(false);
  await expect.poll(() => lost).toBe(true);
  await expect(phone.getByTestId('handed-in')).toBeHidden();
  await phone.reload();
  await expect(phone.getByTestId('handed-in')).toBeVisible();

  const { id } = await (await page.request.get(`api/boxes/${address.match(/[A-Z]{8}/)[0]}`)).json();
  await page.request.post(`api/boxes/${id}/messages`, { data: { sealed: 'bm9uc2Vuc2U=' } });
  await page.reload();
  await expectGrid(page, [
    'Bart-man 2 / 2 Not matched✓✓',
    'Cyrilla Example 0 / 2 ○✕',
    'Zoltana Quibble 1 / 2 ○✓',
    'Zoltana Quibble 2 / 2 Attempt 2✓✓',
  ]);
  await expect(page.getByTestId('pupil')).toHaveCount(3);
  await expect(
    page.getByText(/Set aside in all.*: 1\. Of those, 1 could not be decrypted/),
  ).toBeVisible();
  await expect(page.getByText('2 of 4 handed in · 1 name to match')).toBeVisible();
  await expect(page.getByText('Not handed in: 2. Bartholo Mew and Didi Absent')).toBeVisible();

  await page.getByRole('rowheader', { name: 'Bart-man' }).click();
  await field(page, 'Who is this?').selectOption('Bartholo Mew');
  await button(page, 'Save').click();
  await expect(page.getByText('Not handed in: 1. Didi Absent')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('rowheader', { name: 'Bartholo Mew' })).toBeFocused();
  for (const key of ['ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('dialog', { name: 'Cyrilla Example: crab' })).toContainText(
    /Not yet.*krabbb.*qrab.*krab/,
  );
  await button(page, 'Close').click();
  expect(String((await downloaded(page, 'Export as CSV')).buffer)).toMatch(
    /Zoltana Quibble,zoltana,1,[\d-]+,Spell,1,2,Right in the end: oughterrr,Right first time/,
  );
  await expect(
    page.getByRole('region', { name: 'Hardest words' }).getByRole('listitem'),
  ).toHaveText(['otter “oughterrr” 2 of 3 missed it', 'crab “krabbb” 1 of 3 missed it']);
  await button(page, 'Make a pack of these').click();
  await expect(page.getByRole('heading', { name: 'Hardest words: Sea' })).toBeVisible();
  await page.goto('teacher');
  await expect(page.getByText('3 of 4 handed in')).toBeVisible();

  const { sent, unwrapped, stored } = stop();
  expect(unwrapped.length).toBeGreaterThanOrEqual(5);
  for (const place of [sent, stored]) expect(place).toContain('It floats on its back');
  expect([sent, ...unwrapped, stored].join()).not.toMatch(
    /zoltana|quibble|bart-man|bartholo|cyrilla|didi absent|oughterrr|krabbb/i,
  );
});

testStatic('another pack is added to the form as she had filled it in', async ({ page }) => {
  await makeClass(page, ['Ada Testwell']);
  await page.goto('homework/new');
  await page.getByRole('radio').first().check();
  await field(page, 'Title').fill('October');
  await field(page, '7B').check();
  await button(page, 'Another pack, for another group').click();
  await page.getByRole('radio').last().click();
  await expect(field(page, 'Title')).toHaveCount(2);
  await expect(field(page, 'Title').first()).toHaveValue('October');
  await expect(field(page, '7B').first()).toBeChecked();
});

test('an older backup and an old private link both find a report, and a swapped key is refused', async ({
  page,
  server,
  device,
}) => {
  await setHomework(page);
  await page.goto('data');
  const september = await downloaded(page, 'Save a backup');
  await button(page, 'I have the file').click();
  await page.goto('homework/new');
  await page.getByRole('radio', { name: 'Sea', exact: true }).check();
  await expect(field(page, 'Title')).toHaveValue('Sea');
  await field(page, 'Title').fill('October');
  await pressTwice(button(page, 'Create homework'));
  const address = await field(page, 'Homework link').inputValue();

  const pupil = await device('');
  await pupil.route(
    '**/api/boxes/*',
    async (route) => {
      const box = await (await route.fetch()).json();
      await route.fulfill({
        json: { ...box, content: box.content.replace(/[0-9a-f]{64}/, 'a'.repeat(64)) },
      });
    },
    { times: 1 },
  );
  await pupil.goto(address);
  await expect(pupil.getByRole('alert')).toContainText('does not match this link');
  await button(pupil, 'Try again').click();
  await startAs(pupil, 'Ada');
  await spellAll(pupil);
  await expect(pupil.getByTestId('handed-in')).toBeVisible();

  const cleared = await device('data');
  await restore(cleared, september);
  await cleared.goto('teacher');
  await link(cleared, 'October').click();
  await expectGrid(cleared, ['Ada 2 / 2 ✓✓']);

  // By now the homework takes no more results, and its owner can still fetch them.
  server.time.aheadMs = 399 * 24 * 3_600_000;
  await page.getByText('Manage this homework').click();
  const { seed } = (await readStore(page, 'homework')).find(({ state }) =>
    address.endsWith(state.id),
  ).state;
  const other = await device(`homework#${makeFragment(reportLinkFormat, { seed })}`);
  await expectGrid(other, ['Ada 2 / 2 ✓✓']);
  expect(other.url()).not.toContain('#');
  await other.clock.setSystemTime(Date.now() + server.time.aheadMs);
  await other.reload();
  await expect(other.getByText('stopped taking results')).toBeVisible();

  await button(page, 'Delete homework').click();
  await button(page, 'Yes, delete').click();
  await expect(page).toHaveURL(/teacher$/);
  await other.reload();
  await expect(other.getByText('no longer holds this homework')).toBeVisible();
  await expectGrid(other, ['Ada 2 / 2 ✓✓']);
  await link(pupil, 'Another turn').click();
  await startAs(pupil, 'Bo');
  await spellAll(pupil);
  await expect(pupil.getByText('not taking this homework any more')).toBeVisible();
  await expect(pupil.getByTestId('handed-in')).toBeHidden();
});

testStatic('with no server, results come back as links', async ({ page, device }) => {
  const address = await setHomework(page, () =>
    page.getByRole('checkbox', { name: 'Hangman' }).check(),
  );
  const tablet = await device(address);
  async function resultOf(name, slips, isBack = false) {
    await startAs(tablet, name);
    if (isBack) await button(tablet, 'Yes, that was me').click();
    // The easier way comes first. The words are met before it alone, and not on a second attempt.
    expect(await meetWords(tablet)).toEqual(isBack ? [] : ['otter', 'crab']);
    for (let word = 0; word < 2; word++) {
      await keysReady(tablet);
      await tablet.keyboard.type('otercab');
      await button(tablet, 'Next').click();
    }
    await button(tablet, 'Next').click();
    expect(await meetWords(tablet)).toEqual([]);
    await spellAll(tablet, slips);
    await expect(tablet.getByTestId('summary')).toBeVisible();
    await expect(tablet.getByTestId('handed-in')).toBeHidden();
    const result = await field(tablet, 'Result link').inputValue();
    await link(tablet, 'Another turn').click();
    return result;
  }
  const ada = await resultOf('Ada', { crab: ['=1+1'] });
  const again = await resultOf('ada', {}, true);
  await tablet.context().setOffline(true);
  const bo = await resultOf('<b>Bo</b>');
  const cy = await resultOf('Cy');

  const wrapped = bo.replace(/#.{40}/, '$&\n> ');
  await field(page, 'Add results').fill(
    `Miss, mine: ${again}.\n(${ada})\n${wrapped}\nThanks\nAgain ${ada}\nOops ${cy.slice(0, -9)} sorry`,
  );
  await expect(
    page.getByText('3 results added. 1 result was already in. 1 result was set aside'),
  ).toBeVisible();
  const report = page.url();
  await page.goto(cy);
  await expect(page.getByText('1 result added.')).toBeVisible();
  await link(page, 'Open the report').click();
  await expect(page).toHaveURL(report);
  await expect(page.getByRole('radio', { name: 'Hangman' })).toBeChecked();
  await expect(page.getByTestId('pupil').nth(1)).toHaveAttribute('data-right', '2');
  await page.getByRole('radio', { name: 'Spell' }).check();
  await expectGrid(page, [
    '<b>Bo</b> 2 / 2 ✓✓',
    'Ada 1 / 2 ✓○',
    'Ada 2 / 2 Attempt 2✓✓',
    'Cy 2 / 2 ✓✓',
  ]);

  await tablet.context().setOffline(false);
  await tablet.goto(ada);
  await expect(tablet.getByText('It opens only where the homework was set')).toBeVisible();

  // With only her secret left, the pupils' link brings the homework back.
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase('neon-recess').onsuccess = done)),
  );
  await page.goto(address);
  await button(page, 'Open the report').click();
  await expect(field(page, 'Add results')).toBeVisible();
  await holdUp(page, cy);
  await button(page, 'Scan').click();
  await expectGrid(page, ['Cy 2 / 2 ✓✓']);
});

test('Join takes a room’s code, and the room’s report is kept under For teachers', async ({
  page,
  device,
}) => {
  await page.goto('teacher');
  await link(page, 'Host a room').click();
  await button(page, 'Host a room').click();
  const code = await page.getByTestId('room-code').textContent();
  const phone = await device('join');
  for (const [typed, why] of [
    ['12', 'not a code'],
    ['BCDF GHJK', 'Nothing has this code'],
  ]) {
    await field(phone, 'Code').fill(typed);
    await button(phone, 'Join').click();
    await expect(phone.getByRole('alert')).toContainText(why);
  }
  await field(phone, 'Code').fill(code.toLowerCase());
  await button(phone, 'Join').click();
  await expect(phone.getByText('You will be given a nickname.')).toBeVisible();
  await button(phone, 'Join').click();
  const nickname = await page.getByTestId('leader').textContent();
  await button(page, 'Start').click();
  await button(page, 'Reveal').click();
  await expect(button(page, 'Next')).toBeVisible();
  await page.reload();
  await expect(button(page, 'Next')).toBeVisible();
  // Nothing on the stage shows that the report has been stored.
  await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
  await expect.poll(() => readStore(page, 'reports')).toHaveLength(1);
  await page.goto('teacher');
  await link(page, `Dictionary · Room ${code}`).click();
  await expectGrid(page, [`${nickname} 0 / 1 ✕`]);
});

test.describe('with the site kept on the device', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a waiting result is sent with its page closed, and counts once', async ({
    page: tablet,
    context,
    device,
  }) => {
    const teacher = await device('');
    await tablet.goto(await setHomework(teacher));
    await tablet.waitForFunction(() => navigator.serviceWorker.controller, null, {
      timeout: 60_000,
    });
    // Headless Chromium has no scheduler for Background Sync, so this test plays its part.
    const [worker] = context.serviceWorkers();
    await worker.evaluate(() => {
      self.registration.sync.register = async (tag) => (self.wanted = tag);
    });
    await context.setOffline(true);
    await startAs(tablet, 'Ada');
    await spellAll(tablet);
    await expect(tablet.getByText('Not with your teacher yet')).toBeVisible();
    await expect.poll(() => worker.evaluate(() => self.wanted)).toBeDefined();
    const result = tablet.url();
    await tablet.close();
    await context.setOffline(false);
    await worker.evaluate(() => {
      const event = Object.assign(new Event('sync'), { tag: self.wanted, waitUntil: () => {} });
      self.dispatchEvent(event);
    });
    await expectGrid(teacher, ['Ada 2 / 2 ✓✓']);

    const again = await context.newPage();
    await again.goto(result);
    await expect(again.getByTestId('handed-in')).toBeVisible();
    await teacher.reload();
    await expectGrid(teacher, ['Ada 2 / 2 ✓✓']);
  });
});

test.describe('with a staff passcode', () => {
  test.use({ staffPasscode: 'chalk dust' });

  test('setting homework asks for it, and doing it does not', async ({ page, device }) => {
    await page.goto('teacher');
    await link(page, 'Try a sample').click();
    await button(page, 'Create homework').click();
    await button(page, 'Close').click();
    await expect(page.getByRole('alert')).toContainText('needs the staff passcode');
    await button(page, 'Create homework').click();
    await field(page, 'Staff passcode').fill('chalk dust');
    await button(page, 'Continue').click();
    const pupil = await device(await field(page, 'Homework link').inputValue());
    await startAs(pupil, 'Ada');
    await meetWords(pupil);
    await expect(field(pupil, 'Your answer')).toBeVisible();
  });
});
