import { expect } from '@playwright/test';
import { keysReady, playSeconds, serveWords, startLevel } from './actions';
import { bring, file, makeJpeg, people, saveClass } from './classes';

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
    await page.goto('classmates/demo/face-guess');
    await look('face guess');
    await press(t.classmates.noIdea);
    await look('face guessed');
    await page.goto('classmates/demo/pick');
    await look('pick');
    await press(t.classmates.photo(1));
    await look('picked');
    await page.goto('classmates/demo/practice');
    await look('practice');
  },

  async ownClass({ page, t, look, press }) {
    await page.goto('classmates/new');
    const jpeg = await makeJpeg(page);
    const list = 'Name,Group,Role,Notes\nAda Testwell,7A,,x\nBo Sample,7B,,\nCy Example,,Teacher,';
    const photos = ['Ada Testwell.jpg', 'IMG_0042.jpg'].map((name) => file(name, jpeg));
    await bring(page, file('list.csv', list), file('bad.jpg', 'x'), ...photos);
    await expect(people(page)).toHaveCount(2);
    await look('preview');
    await press(t.importing.place('IMG_0042'));
    await look('place');
    await press(t.common.close);
    const route = await saveClass(page, t.classmates.saveClass);
    await look('own class');
    await press(t.keeping.edit('Ada Testwell'));
    await press(t.keeping.crop);
    await look('person');
    await page.goto(`${route}/profile`);
    await look('before handover');
    await press(t.keeping.profile.start);
    await look('handover');
  },
};
