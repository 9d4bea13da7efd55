import { expect } from '@playwright/test';
import { CARDS, togetherSetup, whoSetup, wordsSetup } from '../../support/rooms';
import { button, field, keysReady, serveWords } from './actions';
import { bot, choose, crowd, endGame, hostRoom } from './rooms';

/** `CLASS_SIZE=30` fills the room, for screenshots. */
const NICKNAMES = [
  'Wolfeschlegelsteinhausen Sr',
  'Ada',
  ...Array(Number(process.env.CLASS_SIZE ?? 5) - 2).fill(''),
];

const playing = (bots) =>
  expect.poll(() => bots.every(({ view }) => view.phase === 'playing')).toBe(true);

export const ROOM_TOURS = {
  async projector({ page, t, look, press }) {
    await serveWords(page, 'rhinoceros');
    await page.goto('rooms');
    await page.getByText(t('Teams, supports and more')).click();
    await look('rooms');
    const bots = await crowd(
      page,
      await hostRoom(page, [t('Spell'), t('{seconds} min', { seconds: 2 })], t),
      NICKNAMES,
    );
    await expect(page.getByTestId('leader')).toHaveCount(bots.length);
    await look('lobby');
    await press(t('Start'));
    await playing(bots);
    for (const [at, player] of bots.slice(1).entries())
      await player.play({ type: 'answer', given: at % 4 === 1 ? 'rinoceros' : 'rhinoceros' });
    await look('question');
    await bots[0].play({ type: 'answer', given: 'rhinoceros' });
    await expect(page.getByTestId('slip')).toBeVisible();
    await look('reveal');
    await press(t('Next'));
    await press(t('Teacher’s tools'));
    await look('tools');
    await press(t('Close'));
    await expect(button(page, t('Play again'))).toBeVisible();
    await look('podium');
  },

  async 'projector’s other games'({ page, t, look, press }) {
    await page.goto('rooms');
    const bots = await crowd(
      page,
      await hostRoom(
        page,
        [t('Who is this?', { context: 'name of a game' }), t('{seconds} min', { seconds: 2 })],
        t,
      ),
      NICKNAMES,
    );
    await press(t('Start'));
    await playing(bots);
    await expect(page.locator('main img')).toBeVisible();
    await look('face');
    await press(t('Reveal'));
    await expect(page.getByTestId('name')).toBeVisible();
    await look('name');
    await endGame(page, t);
    await press(t('Another game'));
    await choose(page, t('Hey! Wake Up!'));
    await look('another game');
    await press(t('Play'));
    await press(t('Start'));
    await expect(page.getByTestId('student').first()).toBeVisible();
    await look('classroom');
    await endGame(page, t);
    await expect(button(page, t('Play again'))).toBeVisible();
    await look('judged');
  },

  async 'phone in a room'({ page, t, look, press }) {
    await page.goto('rooms');
    const setup = wordsSetup(['pick:otter', 'unscramble:rhinoceros', 'spell:heron', 'zebra'], {
      teams: 2,
    });
    const host = await bot(page, 'create', { setup });
    const act = (type, more) => host.ask('host', { type, ...more });
    await crowd(page, host.code, ['Bo']);
    await page.goto(`rooms/${host.code}`);
    await field(page, t('Nickname', { context: 'in a room' })).fill(NICKNAMES[0]);
    await press(t('Join'));
    await expect(button(page, t('Leave'))).toBeVisible();
    await look('seated');
    await act('start');
    await press('otter');
    await look('answered');
    await act('end-word');
    await act('next');
    await expect(button(page, t('Take back'))).toBeVisible();
    await look('unscramble');
    await act('end-word');
    await act('next');
    await field(page, t('Your answer')).fill('herron');
    await look('spell');
    await press(t('Check'));
    await expect.poll(() => host.view.players.some(({ done }) => done)).toBe(true);
    await act('end-word');
    await expect(page.getByTestId('result')).toBeVisible();
    await look('verdict');
    await act('next');
    await keysReady(page);
    await act('end-game');
    await expect(page.getByText(t('Stay for another game.'))).toBeVisible();
    await look('ending');

    await act('again', { edition: 0, setup: whoSetup('star') });
    await act('start');
    await expect(button(page, t('Star'))).toBeVisible();
    await look('shapes');
    await act('end-game');
    await act('again', { edition: 1, setup: togetherSetup() });
    await act('start');
    const word = async () => {
      const clue = await page.getByTestId('clue').textContent();
      return CARDS.find(({ hint }) => hint === clue).word;
    };
    await press(await word());
    const desk = page.getByRole('button', { name: t('Desk {key}', { key: '2' }) });
    await expect(desk).toBeEnabled();
    await look('nudge');
    await desk.click();
    await page
      .locator('[aria-keyshortcuts]', { hasNotText: await word() })
      .first()
      .click();
    await expect(page.getByTestId('result')).toBeVisible();
    await look('missed');
  },
};
