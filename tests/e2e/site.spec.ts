import {
  button,
  deal,
  field,
  keysReady,
  link,
  seedSave,
  serveWords,
  startWords,
} from './support/actions';
import { violationsOn } from './support/axe';
import { expect, test } from './support/test';

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('the interface follows it until another language is chosen', async ({ page }) => {
    await page.goto('');
    await expect(link(page, 'Palabras')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await button(page, 'Idioma').click();
    await page.getByRole('radio', { name: 'English' }).check();
    await page.reload();
    await expect(link(page, 'Words')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });
});

test('an unknown address, level or class gets the 404 page, with a way back', async ({ page }) => {
  for (const route of ['nowhere', 'wake-up/22', 'classmates/nobody', 'classmates/demo/chess']) {
    await page.goto(route);
    await expect(page).toHaveTitle('Page not found · Neon Recess');
  }
  await link(page, 'Back to the arcade').click();
  await expect(page).toHaveTitle('Neon Recess');
});

test('a screen that crashes shows a way back', async ({ page }) => {
  await page.addInitScript(() => {
    Intl.DateTimeFormat = undefined;
  });
  await page.goto('daily');
  await expect(page.getByRole('alert')).toContainText('A fuse has blown');
  await link(page, 'Back to the arcade').click();
  await expect(link(page, 'Words')).toBeVisible();
});

test('full screen goes on and off', async ({ page }) => {
  await page.goto('');
  await button(page, 'Full screen').click();
  await button(page, 'Exit full screen').click();
  await expect(button(page, 'Full screen')).toBeVisible();
});

test('the figure and key layout follow the settings', async ({ page }) => {
  await seedSave(page, 'settings', { figure: 'robot', keyLayout: 'qwerty' });
  await startWords(page, 'dog');
  await expect(page.locator('[data-figure]')).toHaveAttribute('data-figure', 'robot');
  await expect(page.getByRole('group', { name: 'Letters', exact: true })).toHaveText(/^QWERTY/);
});

test('sound waits for a gesture, and obeys each switch', async ({ page }) => {
  await page.addInitScript(() => {
    const heard = (window.heard = { contexts: 0, notes: 0, loops: 0 });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.contexts++;
      }
      createOscillator() {
        heard.notes++;
        return super.createOscillator();
      }
      createBufferSource() {
        heard.loops++;
        return Object.assign(super.createBufferSource(), { stop: () => heard.loops-- });
      }
    };
  });
  // An effect is played after the frame that answers its press.
  const heard = () =>
    page.evaluate(async () => {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      return window.heard;
    });
  const notesOf = async (letter) => {
    const before = (await heard()).notes;
    await page.keyboard.type(letter);
    await expect(page.getByRole('button', { name: `${letter},` })).toBeVisible();
    return (await heard()).notes - before;
  };
  await page.goto('classmates/demo/hangman');
  await keysReady(page);
  expect(await heard()).toEqual({ contexts: 0, notes: 0, loops: 0 });

  await serveWords(page, 'banana');
  await page.goto('words');
  await deal(page);
  await expect.poll(heard).toMatchObject({ contexts: 1, loops: 1 });
  expect(await notesOf('a')).toBeGreaterThan(0);

  await button(page, 'Sound').click();
  await expect.poll(heard).toMatchObject({ loops: 0 });
  expect(await notesOf('z')).toBe(0);

  await button(page, 'Sound').click();
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Effects' }).uncheck();
  await button(page, 'Close').click();
  await deal(page, 'Resume');
  expect(await notesOf('b')).toBe(0);
  expect(await heard()).toMatchObject({ loops: 1 });
});

test('with nothing set up, home has the games and For teachers, and nothing that leads nowhere', async ({
  page,
}) => {
  await page.goto('');
  await expect(page.locator('footer > div')).toBeAttached();
  await expect(page.getByRole('main').getByRole('link')).toHaveText([
    ...['Words', 'Classmates', 'Hey! Wake Up!'].flatMap((game) => [game, 'Play']),
    'For teachers',
  ]);
  await expect(page.locator('footer').locator('a, button')).toHaveText([
    'Your data',
    'Credits',
    'Privacy',
  ]);
});

test.describe('a newcomer is one press from', () => {
  for (const [game, shown] of [
    ['Words', (page) => page.getByTestId('slot').first()],
    ['Classmates', (page) => page.getByTestId('slot').first()],
    ['Hey! Wake Up!', (page) => page.getByRole('button', { name: 'Start' })],
  ])
    test(game, async ({ page }) => {
      await page.goto('');
      await expect(page.locator('footer > div')).toBeAttached();
      const play = page.getByRole('article').filter({ hasText: game }).getByText('Play');
      await expect(play).toHaveAccessibleDescription(game);
      await play.click();
      await expect(shown(page)).toBeVisible();
    });
});

test.describe('with everything set up', () => {
  test.use({ site: 'configured', permissions: ['clipboard-read', 'clipboard-write'] });
  const ENDPOINT = 'https://api.emailjs.com/api/v1.0/email/send';

  async function write(page) {
    await page.goto('');
    await button(page, 'Contact us').click();
    await field(page, 'Name').fill('Robin');
    await field(page, 'E-mail').fill('robin@example.org');
    await field(page, 'Message').fill('Hello there');
  }

  test('the contact form passes axe', async ({ page }) => {
    await write(page);
    expect(await violationsOn(page)).toEqual([]);
  });

  test('the footer shares the public address and links to the owner', async ({ page }) => {
    await page.goto('');
    const share = page.getByRole('link', { name: /^Share on Facebook/ });
    await expect(share).toHaveAttribute('href', /u=https%3A%2F%2Fgames\.example\.org%2Farcade%2F$/);
    await expect(share).toHaveAttribute('target', '_blank');
    await expect(page.getByRole('link', { name: /^Find us/ })).toHaveAttribute(
      'href',
      'https://social.example.org/@owner',
    );
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      'https://games.example.org/arcade/preview.jpg',
    );
  });

  test('text that is added while a message is on its way is not called sent', async ({ page }) => {
    await page.route(ENDPOINT, async (route) => {
      await page.getByRole('textbox', { name: 'Message' }).fill('Hello there, and one more thing');
      await route.fulfill({ body: 'OK' });
    });
    await write(page);
    await button(page, 'Send').click();
    await expect(page.getByRole('alert')).toContainText('did not go with it');
    await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue(/one more thing/);
  });

  test('a double click sends a message once, and a review needs its stars', async ({ page }) => {
    const sent = [];
    await page.route(ENDPOINT, (route) => {
      sent.push(route.request().postDataJSON());
      return route.fulfill({ body: 'OK' });
    });
    await write(page);
    await field(page, 'E-mail').fill('robin');
    await button(page, 'Send').click();
    await expect(field(page, 'E-mail')).toHaveAttribute('aria-invalid', 'true');
    await field(page, 'E-mail').fill('robin@example.org');
    await button(page, 'Send').evaluate((send) => [send.click(), send.click()]);
    await expect(page.getByText('Sent. Thank you!')).toBeVisible();
    await button(page, 'Done').click();

    await button(page, 'Contact us').click();
    await page.getByRole('radio', { name: 'Leave a review' }).check();
    await field(page, 'Comment').fill('Fun');
    await button(page, 'Send').click();
    await expect(page.getByRole('alert')).toContainText('one to five stars');
    await page.getByRole('radio', { name: '4 stars' }).check();
    await button(page, 'Send').click();
    await expect(page.getByText('Sent. Thank you!')).toBeVisible();
    expect(sent).toMatchObject([
      {
        user_id: 'test-public-key',
        service_id: 'test-service',
        template_id: 'test-template',
        template_params: { name: 'Robin', email: 'robin@example.org', message: 'Hello there' },
      },
      { template_params: { kind: 'review', rating: '4', message: 'Fun' } },
    ]);
  });

  test('closing the form while it sends loses no outcome and sends nothing twice', async ({
    page,
  }) => {
    const requests = [];
    await page.route(ENDPOINT, (route) => requests.push(route));
    await page.goto('');
    await button(page, 'Contact us').click();
    await page.getByRole('radio', { name: 'Leave a review' }).check();
    await page.getByRole('radio', { name: '4 stars' }).check();
    await button(page, 'Send').click();
    await button(page, 'Close').click();
    await button(page, 'Contact us').click();
    await button(page, 'Sending…').dispatchEvent('click');
    await button(page, 'Close').click();
    await expect.poll(() => requests).toHaveLength(1);
    await requests[0].abort();
    await expect(page.getByRole('alert')).toContainText('Your message was not sent');
    await button(page, 'Contact us').click();
    await button(page, 'Send').click();
    await button(page, 'Close').click();
    await expect.poll(() => requests).toHaveLength(2);
    await requests[1].fulfill({ body: 'OK' });
    await button(page, 'Contact us').click();
    await expect(page.getByText('Sent. Thank you!')).toBeVisible();
  });

  test('every kind of failure keeps the text and offers another way', async ({ page }) => {
    await page.clock.install();
    await write(page);
    const failures = {
      'refused it': (route) => route.fulfill({ status: 400, body: 'Bad template' }),
      'is busy': (route) => route.fulfill({ status: 429, body: 'Too many' }),
      'no connection': (route) => route.abort(),
      'did not answer': () => page.clock.fastForward(10_000),
    };
    for (const [reason, respond] of Object.entries(failures)) {
      await page.route(ENDPOINT, respond);
      await button(page, 'Send').click();
      await expect(page.getByRole('alert')).toContainText(reason);
      await expect(link(page, 'owner@example.org')).toBeVisible();
      await expect(field(page, 'Message')).toHaveValue('Hello there');
    }
    await button(page, 'Copy message').click();
    await expect(page.getByText('Copied.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Hello there');
  });
});
