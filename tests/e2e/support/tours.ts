import { expect } from '@playwright/test';
import { keysReady, playSeconds, serveWords, startLevel } from './actions';

/**
 * Walks through every screen and state, calling `look(name)` at each. They find controls by
 * their messages `t`, so the same tours run in every language, theme and size.
 */
export const TOURS = {
  async site({ page, t, look, press }) {
    await page.goto('');
    await look('home');
    await press(t.contact.title);
    await expect(page.getByRole('dialog')).toBeVisible();
    await look('contact');
    for (const route of ['credits', 'privacy', 'nowhere']) {
      await page.goto(route);
      await look(route);
    }
  },

  async words({ page, t, look, press }) {
    await serveWords(page, 'hippopotamus');
    await page.goto('words');
    await look('words');
    await press(t.common.play);
    await keysReady(page);
    await page.keyboard.type('pz');
    await press(t.hangman.hint);
    await look('round');
    await press(t.menu.title);
    await page.getByText(t.scores.title, { exact: true }).click();
    await look('menu');
    await press(t.common.close);
    await look('paused');
    await press(t.common.paused.resume);
    await page.keyboard.type('hiotamus');
    await look('won');
    await press(t.common.continue);
    await keysReady(page);
    await page.keyboard.type('hiotqwxzvjkfbc');
    await look('lost');
    await page.getByLabel(t.scores.yourName).fill('Wolfeschlegelsteinhausen Senior');
    await press(t.scores.save);
    await page.goto('leaderboard');
    await look('leaderboard');
  },

  async wakeUp({ page, t, look, press }) {
    await page.goto('wake-up');
    await look('levels');
    await page.goto('wake-up/10');
    await look('briefing');
    await startLevel(page, 12);
    await page.clock.runFor(7000);
    await page.clock.resume();
    await look('lesson');
    await page.clock.runFor(60_000);
    await look('failed');
    await startLevel(page, 1);
    await playSeconds(page, 30, '1234');
    await page.clock.resume();
    await look('passed');
    await press(t.wakeUp.levels);
    await look('level dialog');
  },

  async classmates({ page, t, look, press }) {
    for (const route of ['classmates', 'classmates/demo']) {
      await page.goto(route);
      await look(route);
    }
    await page.goto('classmates/demo/hangman');
    await keysReady(page);
    await look('name round');
    await page.keyboard.type('qvdwhxbjzgfyc');
    await look('name lost');
    await press(t.classmates.finish);
    await look('summary');
  },
};
