import { button, field, link } from './support/actions';
import { bring, file, people, saveClass } from './support/classes';
import { devices } from './support/devices';
import { eavesdrop } from './support/eavesdrop';
import { spellAll, startAs } from './support/homework';
import { makePack } from './support/learning';
import { test as served } from './support/served';
import { expect, test as onStaticSite } from './support/test';

const WEEK_MS = 7 * 86_400_000;
const CLASS =
  'Name,Group\nAda Quibble,Red\nAmelia Stonewick,Green\nSam Hillock,Red\nSam Valance,Blue';

const slipOf = (page, name) => page.getByTestId('pupil-slip').filter({ hasText: name });
const linkOn = (slip) => slip.locator('a').getAttribute('href');

/** From For teachers. Gives the pupils' link, and how many presses it took. */
async function setLists(page, rows, more = async () => {}) {
  await page.goto('teacher');
  await page.evaluate(() =>
    addEventListener('click', () => (window.presses = (window.presses ?? 0) + 1), true),
  );
  await link(page, 'Set homework').click();
  await expect(page.getByRole('heading', { name: 'Which words?' })).toBeVisible();
  await link(page, 'New pack').click();
  await field(page, 'Words').click();
  await field(page, 'Words').fill(
    ['Red\tBlue\tGreen', ...rows.map((row) => row.join('\t'))].join('\n'),
  );
  await button(page, 'Save as 3 packs').click();
  await expect(page.getByRole('group', { name: 'Blue' }).getByLabel('Blue')).toBeChecked();
  await more();
  await button(page, 'Create homework').click();
  const address = await field(page, 'Homework link').inputValue();
  return { address, report: page.url(), presses: await page.evaluate(() => window.presses) };
}

/** `server` is null on a static host, where the teacher hands out a link and is sent links back. */
async function expectThreeWeeks({ page, device, server, watch = (one) => one }) {
  await watch(page).goto('classmates/new');
  await field(page, 'Class name').fill('3C');
  await bring(page, file('3c.csv', CLASS));
  await expect(people(page)).toHaveCount(4);
  const route = await saveClass(page);
  await link(page, 'Slips').click();

  // The Sams share a tablet. Ada types her code. Amelia has lost her slip, and calls herself Millie.
  const tablet = watch(await device(await linkOn(slipOf(page, 'Hillock'))));
  await expect(tablet.getByRole('heading', { name: 'Hello, Sam H!' })).toBeVisible();
  await tablet.goto(await linkOn(slipOf(page, 'Valance')));
  await expect(tablet.getByRole('heading', { name: 'Hello, Sam V!' })).toBeVisible();
  const phone = watch(await device('join'));
  const code = await slipOf(page, 'Ada').locator('strong').textContent();
  await field(phone, 'Code').fill(code.replace(/^./, (first) => (first === 'B' ? 'C' : 'B')));
  await button(phone, 'Join').click();
  await expect(phone.getByRole('alert')).toContainText('not a code');
  await field(phone, 'Code').fill(code.toLowerCase());
  await button(phone, 'Join').click();
  await startAs(phone, 'Ada');
  await expect(phone.getByRole('heading', { name: 'Hello, Ada!' })).toBeVisible();
  const millie = watch(await device(''));

  let week = 1;
  const titleFor = (group) => (week === 1 ? group : `${group} (${week})`);
  async function nextWeek(weeks) {
    week = weeks + 1;
    if (server) server.time.aheadMs = weeks * WEEK_MS;
    for (const one of [page, tablet, phone, millie])
      await one.clock.setSystemTime(Date.now() + weeks * WEEK_MS);
  }
  async function finish(pupil, slips) {
    await spellAll(pupil, slips);
    if (server) return expect(pupil.getByTestId('handed-in')).toBeVisible();
    const result = await field(pupil, 'Result link').inputValue();
    await field(page, 'Add results').fill(result);
    await expect(field(page, 'Add results')).toHaveValue('');
  }
  async function bySlip(pupil, name, { address }, group, slips) {
    await pupil.goto(server ? '' : address);
    if (name && server) await button(pupil, 'Who is playing?').click();
    if (name) await button(pupil, name).click();
    if (server) await link(pupil, titleFor(group)).click();
    if (server || !name) await button(pupil, 'Start').click();
    await expect(pupil.getByText(`3C · ${group} ·`)).toBeAttached();
    await finish(pupil, slips);
  }
  async function openGreen() {
    await page.goto('teacher');
    await page.locator('a[href^="/homework/"]', { hasText: 'Green' }).first().click();
    const address = await field(page, 'Homework link').inputValue();
    await millie.goto(address);
    if (!server) await millie.getByRole('radio', { name: '3C · Green' }).check();
  }

  const first = await setLists(page, [
    ['otter', 'cat', 'sun'],
    ['heron', 'dog', 'hat'],
  ]);
  await bySlip(tablet, 'Sam H', first, 'Red');
  await bySlip(tablet, 'Sam V', first, 'Blue', { dog: ['dgo'] });
  await expect(page.getByText('Not handed in: 1. Ada Quibble')).toBeVisible();
  await openGreen();
  await startAs(millie, 'Millie');
  await finish(millie);
  await expect(page.getByText('Not handed in: 1. Amelia Stonewick')).toBeVisible();
  await page.getByRole('rowheader', { name: 'Millie' }).click();
  await field(page, 'Who is this?').selectOption('Amelia Stonewick');
  await button(page, 'Save').click();
  await expect(page.getByText('Everyone has handed in.')).toBeVisible();

  await nextWeek(1);
  await page.goto(route);
  await button(page, 'Add a person').click();
  await field(page, 'Given name').fill('Evelyn');
  await field(page, 'Groups').fill('Red');
  await button(page, 'Save').click();
  await link(page, 'Slips').click();
  await tablet.goto(await linkOn(slipOf(page, 'Evelyn')));
  await expect(tablet.getByRole('heading', { name: 'Hello, Evelyn!' })).toBeVisible();
  const second = await setLists(page, [
    ['badjer', 'pig', 'bed'],
    ['stoat', 'hen', 'cup'],
  ]);
  expect(second.presses).toBeLessThanOrEqual(12);
  await bySlip(tablet, 'Sam H', second, 'Red', { badjer: ['badger'] });
  await expect(page.getByTestId('pupil')).toHaveAttribute('data-right', '1');
  await link(page, 'Edit').click();
  await field(page, 'Word 1').fill('badger');
  await button(page, 'Save').click();
  await expect(page.getByTestId('pupil')).toHaveAttribute('data-right', '2');
  await expect(page.getByText('The link has changed')).toHaveCount(server ? 0 : 1);
  // On a static host Evelyn still has the old link, and Ada is given the new one.
  await bySlip(tablet, 'Evelyn', second, 'Red', { stoat: ['stote'] });
  await bySlip(phone, null, { address: await field(page, 'Homework link').inputValue() }, 'Red', {
    badger: ['badjer'],
  });
  await expect(page.getByTestId('pupil')).toHaveCount(3);
  const evelyn = page.getByTestId('pupil').filter({ hasText: 'Evelyn' });
  for (const [press, right] of [
    ['Accept this answer', '2'],
    ['Stop accepting it', '1'],
  ]) {
    await evelyn.getByRole('gridcell').last().click();
    await button(page, press).click();
    await expect(evelyn).toHaveAttribute('data-right', right);
  }
  await openGreen();
  await button(millie, 'Millie').click();
  await finish(millie, { bed: ['bad'], cup: ['cap'] });

  await nextWeek(2);
  const third = await setLists(
    page,
    [
      ['weasel', 'fox', 'map'],
      ['ferret', 'owl', 'jam'],
    ],
    async () => {
      await page.getByText('Change it for one pupil').click();
      await field(page, 'Pupil').selectOption('Evelyn');
      await field(page, 'Words at most').fill('1');
    },
  );
  await bySlip(tablet, 'Evelyn', third, 'Red');
  await tablet.goto(server ? '' : third.address);
  if (server) await button(tablet, 'Who is playing?').click();
  await button(tablet, 'Sam V').click();
  if (server) await link(tablet, 'Blue (3)').click();
  if (server) await button(tablet, 'Start').click();
  await page.goto(`${route}/slips`);
  await field(page, 'One pupil’s slip').selectOption('Sam Valance');
  await button(page, 'Replace this slip').click();
  await button(page, 'Yes, replace it').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto(third.report);
  await finish(tablet);

  await nextWeek(3);
  await page.goto('teacher');
  await expect(page.getByText('0 of 1 handed in · 1 name to match')).toBeVisible();
  await page.goto(`${route}/marks`);
  const BOOK = {
    'Ada Quibble': ['×', '1/2', '×'],
    'Amelia Stonewick': ['×', '0/2', '2/2'],
    Evelyn: ['1/1', '1/2', '–'],
    'Sam Hillock': ['×', '2/2', '2/2'],
    'Sam Valance': ['×', '×', '1/2'],
  };
  for (const [name, cells] of Object.entries(BOOK))
    await expect(
      page.getByTestId('pupil').filter({ hasText: name }).getByRole('gridcell'),
      name,
    ).toHaveText(cells);

  await link(page, 'Sam Valance').click();
  await expect(page.getByRole('main')).toContainText('dgo');
  await page.getByRole('button', { name: /^Set .* as homework/ }).click();
  await expect(page.getByText('Not handed in: 1. Sam Valance')).toBeVisible();
}

served.extend(devices)(
  'three weeks of a class with three groups, through a server',
  async ({ page, device, server }) => {
    const { watch, stop } = eavesdrop(server);
    await expectThreeWeeks({ page, device, server, watch });
    const { sent, unwrapped, stored } = stop();
    expect(sent).toContain('"kind":"pupil"');
    expect([sent, ...unwrapped, stored].join()).not.toMatch(
      /Quibble|Amelia|Stonewick|Millie|Hillock|Valance|Evelyn|3C ·/,
    );
  },
);

onStaticSite.extend(devices)('three weeks of that class on a static host', ({ page, device }) =>
  expectThreeWeeks({ page, device, server: null }),
);

served.extend(devices)(
  'one child has her own hints, a mended pack mends her mark, and homework is closed',
  async ({ page, device }) => {
    await page.goto('classmates/new');
    await field(page, 'Class name').fill('3C');
    await bring(page, file('3c.csv', CLASS));
    await expect(people(page)).toHaveCount(4);
    await saveClass(page);
    await link(page, 'Slips').click();
    const phone = await device(await linkOn(slipOf(page, 'Ada')));
    await expect(phone.getByRole('heading', { name: 'Hello, Ada!' })).toBeVisible();

    await makePack(page, ['word,hint,Polish', 'ottre,It floats,wydra', 'crab,It pinches,krab']);
    const pack = page.url();
    await link(page, 'Set as homework').click();
    await field(page, 'Red').check();
    await page.getByText('Change it for one pupil').click();
    await field(page, 'Pupil').selectOption('Ada Quibble');
    await field(page, 'Hints from').selectOption('Polish');
    await button(page, 'Create homework').click();
    const address = await field(page, 'Homework link').inputValue();

    await phone.goto(address);
    await button(phone, 'Start').click();
    await expect(phone.getByText(/^(wydra|krab)$/)).toBeVisible();
    await spellAll(phone, { ottre: ['otter'] });
    await expect(phone.getByTestId('handed-in')).toBeVisible();

    await page.goto(pack.replace('learn', 'packs'));
    await page.getByRole('row').nth(1).getByRole('textbox').first().fill('otter');
    await button(page, 'Save pack').click();
    await button(page, 'Fix the homework too').click();
    await link(page, 'Open the report').click();
    await expect(page.getByTestId('pupil')).toHaveAttribute('data-right', '2');

    await page.getByText('Manage this homework').click();
    await button(page, 'Close it').click();
    await expect(button(page, 'Open it again')).toBeVisible();
    await phone.goto(address);
    await expect(phone.getByText('This homework is closed')).toBeVisible();
    await button(page, 'Open it again').click();
    await expect(button(page, 'Close it')).toBeVisible();
    await phone.reload();
    await expect(button(phone, 'Start')).toBeVisible();
  },
);
