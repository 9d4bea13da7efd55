import { expect } from '@playwright/test';
import { packLinkFormat } from '../../../src/games/words/link-formats';
import { makeFragment } from '../../../src/shared/sharing/link';
import { button, field, keysReady, playSeconds, seedSave, serveWords, startLevel } from './actions';
import { bring, file, makeJpeg, people, saveClass } from './classes';
import { spellAll, startAs } from './homework';
import { questionOn } from './learning';
import { ROOM_TOURS } from './room-tours';

/**
 * Walks through every screen and state, calling `look(name)` at each. They find controls by
 * their messages `t`, so the same tours run in every language, theme and size.
 */
export const TOURS = {
  async site({ page, look }) {
    await page.goto('');
    await look('home');
    for (const route of ['credits', 'privacy', 'data', 'nowhere']) {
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
    await press(t.boards.save);
    await page.goto('leaderboard');
    await look('leaderboard');
  },

  async learning({ page, t, look, press }) {
    const pack = `learn/starter-${t.language === 'en' ? 'tricky-spellings' : 'ortografia'}`;
    await page.goto(pack);
    await press(t.learn.showWords);
    await look('learn');
    await page.goto(`${pack}/spell`);
    const { word } = (await questionOn(page)).card;
    await look('spell');
    await page.keyboard.type(`${word.slice(0, 2)}k${word.slice(3)}\n`);
    await look('spell-wrong');
    await page.keyboard.type(`${word}\n`);
    await look('spell-copied');
    await page.goto(`${pack}/unscramble`);
    await page.keyboard.type((await questionOn(page)).tiles.slice(0, 2).join(''));
    await look('unscramble');
    await page.keyboard.type((await questionOn(page)).tiles.slice(2).join(''));
    await look('unscramble-wrong');
    await page.goto(`${pack}/practice`);
    await questionOn(page);
    await look('pick-word');
    await page.keyboard.type('1');
    await look('picked-word');
    await page.goto(`${pack}/match`);
    for (const [at, pair] of (await questionOn(page)).round.words.entries()) {
      await press(pair.word);
      if (at === 1) await look('match');
      await press(pair.hint);
    }
    await look('matched');
    await page.goto(
      `packs#${makeFragment(packLinkFormat, { name: 'Sea', language: 'en', supports: { plainType: true, clueShown: true }, entries: [['hippopotamus', 'It wallows in the river.']] })}`,
    );
    await press(t.common.play);
    await keysReady(page);
    await look('plain-hangman');
    for (const letters of ['qxzjvkycbl', 'hipotamus']) {
      await keysReady(page);
      await page.keyboard.type(letters);
      await press(t.learn.next);
    }
    await look('study-summary');
  },

  async moreWords({ page, t, look, press }) {
    await serveWords(page, 'hippopotamus');
    await page.goto('daily');
    await keysReady(page);
    await page.keyboard.type('qwxzvjkfbc');
    await look('daily');
    await page.goto('challenge');
    await field(page, t.challenge.word).fill('cat');
    await press(t.challenge.create);
    await press(t.sharing.qr);
    await look('challenge');
    await page.goto(await field(page, t.challenge.link).inputValue());
    await keysReady(page);
    await page.keyboard.type('cat');
    await look('challenge won');
    await page.goto('teams');
    await page.getByRole('radio', { name: '6' }).check();
    await look('teams');
    await press(t.common.start);
    await keysReady(page);
    await page.keyboard.type('pzhqi');
    await look('team round');
    await press(t.common.finish);
    await press(t.contest.toPodium);
    await look('podium');
    await page.goto('packs/new');
    await field(page, t.packs.entries).fill('otter - It floats on its back.\n42\nice cream');
    await look('pack');
    await press(t.packs.save);
    await expect(button(page, t.sharing.share)).toBeVisible();
    await look('packs');
    for (const route of ['notebook', 'statistics']) {
      await page.goto(route);
      await look(route);
    }
  },

  async paper({ page, t, look }) {
    await page.goto('learn/starter-pictures/print');
    for (const kind of Object.values(t.sheets.kinds)) {
      await page.getByRole('radio', { name: kind }).check();
      await look(kind);
    }
  },
  async homework({ page, t, look, press }) {
    await page.goto('teacher');
    await look('teacher');
    await page.getByRole('link', { name: t.teacher.homework.sample }).click();
    await page.getByText(t.homework.wordsChosen(12, 12)).click();
    await press(t.homework.chooseNone);
    const word = page.getByRole('checkbox').first();
    await word.check();
    await look('new homework');
    const slips = { [await word.locator('..').textContent()]: ['x'] };
    await press(t.homework.create);
    const address = await field(page, t.homework.link).inputValue();
    const report = page.url();
    await page.goto(address);
    await look('homework name');
    await startAs(page, 'Wolfeschlegelsteinhausen Senior', t);
    await look('homework question');
    await spellAll(page, slips, t);
    await expect(page.getByTestId('handed-in')).toBeVisible();
    await look('handed in');
    await page.goto(report);
    await expect(page.getByTestId('pupil')).toBeVisible();
    await look('report');
    await page.goto(`${report}/slips`);
    await look('slips');
    await page.goto('join');
    await look('join');
  },

  async profiles({ page, t, look, press }) {
    await page.goto('classmates/new');
    const jpeg = await makeJpeg(page);
    await bring(page, file('Ada Testwell.jpg', jpeg));
    await expect(people(page)).toHaveCount(1);
    const route = await saveClass(page, t.classmates.saveClass);
    await page.goto(`${route}/collect`);
    await look('before collecting');
    await press(t.profiles.start);
    const address = await field(page, t.profiles.link).inputValue();
    await look('profile code');
    await page.goto(address);
    await field(page, t.profiles.fields.name.label).fill('Ada Testwell');
    await field(page, t.profiles.fields.preferred.label).fill('Wolfeschlegelsteinhausen');
    await bring(page, file('me.jpg', await makeJpeg(page, 200)));
    await expect(button(page, t.editing.removePhoto)).toBeVisible();
    await look('profile form');
    await press(t.profiles.send);
    await expect(page.getByTestId('handed-in')).toBeVisible();
    await page.goto(`${route}/collect?review`);
    await expect(page.getByTestId('arrival')).toBeVisible();
    await look('profile review');

    await page.goto('');
    await expect(page.getByRole('link', { name: t.practice.todayLink(1) })).toBeVisible();
    await look('home with today');
    await page.goto('classmates/today');
    await press(t.common.start);
    await button(page, t.classmates.next).press('Enter');
    await button(page, t.practice.showName).press('Enter');
    await look('said aloud');
    expect((await page.getByRole('progressbar').boundingBox()).height).toBeLessThan(24);
  },

  ...ROOM_TOURS,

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
    await page.goto('wake-up');
    await expect(button(page, t.boards.save)).toBeVisible();
    await look('unsaved score');
  },

  async secondTerm({ page, t, look, press }) {
    await seedSave(page, 'second-term', { bests: [{ levelId: '21', stars: 3, result: 4600 }] });
    await page.goto('wake-up/you');
    await look('own student');
    await page.goto('wake-up/summer');
    await press(t.secondTerm.summer.wake);
    await look('last day');
    await page.goto('wake-up/16');
    await look('second-term briefing');
    await startLevel(page, 21);
    await page.keyboard.type('r1');
    await page.clock.resume();
    await look('second-term lesson');
    await page.clock.runFor(60_000);
    await look('second-term failed');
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
    await press(t.common.finish);
    await look('summary');
    await page.goto('classmates/demo/face-guess');
    await look('face guess');
    await press(t.answering.noIdea);
    await look('face guessed');
    await page.goto('classmates/demo/pick');
    await look('pick');
    await press(t.classmates.photo(1));
    await look('picked');
    await page.goto('classmates/demo/practice');
    await look('practice');
    await press(t.common.start);
    await look('recall');
    await page.goto('classmates/demo/ask');
    await press(t.classmates.ask.title);
    await look('pick someone');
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
    await press(t.classmates.saveClass);
    await look('photos left');
    const route = await saveClass(page, t.importing.saveWithout);
    await look('own class');
    await press(t.editing.edit('Ada Testwell'));
    await press(t.editing.crop);
    await look('person');
    await page.goto(`${route}/profile`);
    await look('before handover');
    await field(page, t.editing.profile.pin).fill('2468');
    await press(t.editing.profile.start);
    await look('handover');
    await press('Ada Testwell');
    await field(page, t.editing.fields.nickname.label).fill('Addie');
    await bring(page, file('new.jpg', await makeJpeg(page, 200)));
    await expect(page.getByRole('slider').first()).toBeVisible();
    await press(t.common.save);
    await press(t.editing.profile.end);
    await field(page, t.editing.profile.pin).fill('2468');
    await press(t.editing.profile.unlock);
    await expect(page.getByText(t.editing.changes.byPupils)).toBeVisible();
    await look('profile changes');
    await page.goto(`${route}/add`);
    await bring(
      page,
      file('list.csv', 'Name,Group\nAda Testwell,8A\nDi Newcomer,8A'),
      file('Bo Sample.jpg', jpeg),
    );
    await expect(people(page)).toHaveCount(3);
    await look('changes');
  },
};
