import fc from 'fast-check';
import { button, deal, expectOutcome, field } from './support/actions';
import { hostRoom } from './support/rooms';
import { test as served } from './support/served';
import {
  addSampleHomework,
  restoreSample,
  SAMPLE_CLASS,
  SAMPLE_HOMEWORK,
  SAMPLE_REPORT,
} from './support/storage';
import { expect, test } from './support/test';

const KEYS = [...'aeiostzq1234', 'Enter', 'Space', 'Escape', 'Tab', 'Shift+Tab', 'ArrowDown'];
const STARTS = [
  '',
  'words',
  'teams',
  'board',
  'classmates/demo',
  'wake-up/5',
  'wake-up/21',
  'packs',
  'learn/starter-space',
  'leaderboard',
  'teacher',
  'homework/new?pack=starter-space',
  SAMPLE_REPORT,
  SAMPLE_HOMEWORK,
  'classmates/today',
  `${SAMPLE_CLASS}/ask`,
  `${SAMPLE_CLASS}/collect`,
];

const step = fc.oneof(
  { weight: 24, arbitrary: fc.record({ click: fc.noBias(fc.nat()) }) },
  { weight: 12, arbitrary: fc.record({ key: fc.constantFrom(...KEYS) }) },

  { weight: 1, arbitrary: fc.constant({ reload: true }) },
);

/** Links that leave the site, and the browser's own dialogs, are not the game's to survive. */
function prepare() {
  window.print = () => undefined;
  addEventListener('click', (event) => {
    const href = event.target.closest('a')?.href;
    if (href && !href.includes(location.host)) event.preventDefault();
  });
}

function clickOne(chosen) {
  const within = document.querySelector('dialog[open]') ?? document;
  const controls = [...within.querySelectorAll('button, a, label, summary')].filter(
    (control) => control.checkVisibility() && !control.closest('footer'),
  );
  const control = controls[chosen % controls.length];
  control?.focus();
  control?.click();
}

async function take(page, { click, key, route, reload }) {
  if (key) await page.keyboard.press(key);
  else if (reload) await page.reload();
  else if (route !== undefined) await page.goto(route);
  else await page.evaluate(clickOne, click);
  await expect(page.locator('header').first()).toBeAttached();
}

test('random clicks, keys and reloads end with no error and a playable game', async ({ page }) => {
  const { SEED = 1, STEPS = 250 } = process.env;
  test.setTimeout(test.info().timeout + STEPS * 200);
  page.on('filechooser', () => undefined);
  await page.addInitScript(prepare);
  await restoreSample(page);
  await addSampleHomework(page);
  await page.goto('');
  const random = fc.sample(fc.noBias(step), { seed: Number(SEED), numRuns: Number(STEPS) });
  // Each start gets an equal share of the walk.
  const stride = Math.ceil(random.length / STARTS.length);
  const steps = STARTS.flatMap((route, at) => [
    { route },
    ...random.slice(at * stride, (at + 1) * stride),
  ]);
  for (const one of steps) await take(page, one);

  // The monkey may have changed the language, or handed the device to the class.
  await page.evaluate(() =>
    ['settings', 'handover', 'teams'].forEach((key) =>
      localStorage.removeItem(`neon-recess:${key}`),
    ),
  );
  await page.goto('teams');
  await field(page, 'Word').fill('cat');
  await deal(page, 'Hide it and play');
  await page.keyboard.type('cat');
  await expectOutcome(page, 'won');

  await page.goto('words');
  const keys = page.getByRole('group', { name: 'Letters', exact: true });
  await expect(async () => {
    const onward = page.getByRole('button', { name: /^(Play|Continue|Resume|Play again)$/ });
    if (await onward.isVisible()) await onward.click();
    await expect(keys).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await page.keyboard.type('abcdefghijklmnopqrstuvwxyzñ');
  await expect(page.getByTestId('result')).toBeVisible();
});

served('a host and a phone at random end with no error', async ({ page, joinAs }) => {
  const { SEED = 1, STEPS = 250 } = process.env;
  served.setTimeout(served.info().timeout + STEPS * 200);
  await page.goto('rooms');
  const code = await hostRoom(page, ['A mix']);
  const phone = await joinAs(code, 'Ada');
  await button(page, 'Start').click();
  await expect(phone.getByTestId('timer')).toBeVisible();

  const random = fc.sample(fc.noBias(step), { seed: Number(SEED), numRuns: STEPS / 2 });
  for (const [at, one] of random.entries()) {
    const device = at % 2 ? page : phone;
    await take(device, one);
    if (!device.url().endsWith(code)) await device.goto(`rooms/${code}`);
  }
  // The monkey may have locked the room, ended its game or closed it. The server answers all the same.
  await page.evaluate(() => localStorage.removeItem('neon-recess:settings'));
  await page.goto('rooms');
  expect(await hostRoom(page)).not.toBe(code);
});
