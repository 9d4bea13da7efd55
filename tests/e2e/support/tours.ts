import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { packLinkFormat } from '@/records/packs/pack-link-format';
import { makeFragment } from '@/shared/sharing/link';
import { fixture, fixturePath } from '../../support/fixtures';
import {
  button,
  field,
  keysReady,
  playSeconds,
  pressEnter,
  seedSave,
  serveWords,
  startLevel,
} from './actions';
import { bring, file, makeJpeg, people, saveClass } from './classes';
import { spellAll, startAs } from './homework';
import { keyField } from './key';
import { answerInLesson, meetWords, questionOn } from './learning';
import { seedMarkBook } from './mark-book';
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

  async board({ page, t, look, press }) {
    await page.goto('board?class=demo');
    await look('board');
    await press(t('Start'));
    await press(t('Reveal'));
    await page.keyboard.press('1');
    await look('board in teams');
    await page.goto('board?class=demo');
    await page.getByRole('radio', { name: t('Answer cards') }).check();
    await expect(button(page, t('Play in teams'))).toBeVisible();
    await look('board with no camera');
    await press(t('Start'));
    await expect(page.getByTestId('answered')).toBeVisible();
    await look('board with cards');
    await press(t('Reveal'));
    await look('board spread');
  },

  async words({ page, t, look, press }) {
    await serveWords(page, 'hippopotamus');
    await page.goto('words');
    await look('words');
    await press(t('Play'));
    await keysReady(page);
    await page.keyboard.type('pz');
    await press(t('Hint'));
    await look('round');
    await press(t('Menu'));
    await page.getByText(t('Leaderboard'), { exact: true }).click();
    await look('menu');
    await press(t('Close'));
    await look('paused');
    await press(t('Resume'));
    await page.keyboard.type('hiotamus');
    await look('won');
    await press(t('Continue'));
    await keysReady(page);
    await page.keyboard.type('hiotqwxzvjkfbc');
    await look('lost');
    await page.getByLabel(t('Your name')).fill('Wolfeschlegelsteinhausen Senior');
    await press(t('Save score'));
    await page.goto('leaderboard');
    await look('leaderboard');
  },

  async learning({ page, t, look, press }) {
    const pack = `learn/starter-${t.language === 'en' ? 'tricky-spellings' : 'ortografia'}`;
    await page.goto(pack);
    await press(t('Show the words'));
    await look('learn');
    await page.goto(`${pack}/spell`);
    await expect(page.getByTestId('meeting')).toBeVisible();
    await look('new word');
    const { word } = (await questionOn(page)).card;
    await look('spell');
    await page.keyboard.type(`${word.slice(0, 2)}k${word.slice(3)}\n`);
    await look('spell-wrong');
    await page.keyboard.type(`${word}\n`);
    await look('spell-copied');
    for (const way of ['recall', 'quiz']) {
      await page.goto(`${pack}/${way}`);
      await questionOn(page);
      await look(`${way}-word`);
    }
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
    await page.locator('a[href$="/hangman"]').click();
    await meetWords(page);
    await keysReady(page);
    await look('plain-hangman');
    for (const letters of ['qxzjvkycbl', 'hipotamus']) {
      await keysReady(page);
      await page.keyboard.type(letters);
      await press(t('Next'));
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
    await field(page, t('Word')).fill('cat');
    await press(t('Create link'));
    await press(t('QR code'));
    await look('challenge');
    await page.goto(await field(page, t('Challenge link')).inputValue());
    await keysReady(page);
    await page.keyboard.type('cat');
    await look('challenge won');
    await page.goto('teams');
    await page.getByRole('radio', { name: '6' }).check();
    await look('teams');
    await press(t('Start'));
    await keysReady(page);
    await page.keyboard.type('pzhqi');
    await look('team round');
    await press(t('Finish'));
    await press(t('To the podium'));
    await look('podium');
    await page.goto('packs/new');
    await field(page, t('Words')).fill('otter - It floats on its back.\n???\nice cream');
    await look('pack');
    await press(t('Save pack'));
    await expect(page).toHaveURL(/learn/);
    await page.goto('packs');
    await expect(button(page, t('Share'))).toBeVisible();
    await look('packs');
    for (const route of ['notebook', 'statistics']) {
      await page.goto(route);
      await look(route);
    }
  },

  async wall({ page, t, look, press }) {
    const sign = {
      packId: 'starter-space',
      name: 'Space words',
      sign: 'rocket',
      place: 1,
      lit: 0.5,
    };
    await seedSave(page, 'wall', { signs: [sign] });
    await seedSave(page, 'pupils', fixture('pupils').state);
    await page.goto('');
    await expect(button(page, 'Sam')).toBeVisible();
    await look('who is playing');
    await press('Sam');
    const own = page.getByRole('link', { name: 'Sam' });
    await expect(own).toBeVisible();
    await look('own home');
    await own.click();
    await page.getByTestId('sign').click();
    await look('sign');
    await press(t('Close'));
    await look('wall');
  },

  async paper({ page, t, look }) {
    await page.goto('learn/starter-pictures/print');
    for (const kind of ['Look, cover, write', 'Word search', 'Cards'].map((name) => t(name))) {
      await page.getByRole('radio', { name: kind }).check();
      await look(kind);
    }
  },
  async homework({ page, t, look, press }) {
    await page.goto('teacher');
    await look('teacher');
    await expect(page.getByRole('link', { name: t('Try a sample') })).toBeVisible();
    await page.goto('homework/new?pack=starter-tricky-spellings');
    await page.getByText(t('Words: {chosen} of {of}', { chosen: 12, of: 12 })).click();
    await press(t('None', { context: 'no words' }));
    const word = page.getByRole('checkbox').first();
    await word.check();
    await look('new homework');
    const slips = { [await word.locator('..').textContent()]: ['x'] };
    await press(t('Create homework'));
    const address = await field(page, t('Homework link')).inputValue();
    const report = page.url();
    await press(t('Show'));
    await look('key');
    await press(t('Done'));
    await expect(keyField(page)).toBeHidden();
    await page.goto(address);
    await look('homework name');
    await startAs(page, 'Wolfeschlegelsteinhausen Senior', t);
    await meetWords(page);
    await look('homework question');
    await spellAll(page, slips, t);
    await press(t('Hand it in as {name}', { name: 'Wolfeschlegelsteinhausen Senior' }));
    await expect(page.getByTestId('handed-in')).toBeVisible();
    await look('handed in');
    await page.goto(report);
    await expect(page.getByTestId('pupil')).toBeVisible();
    await look('report');
    await page.goto(`${report}/slips`);
    await look('slips');
    await page.goto(`${report}/edit`);
    await look('edit homework');
    await page.goto('join');
    await look('join');
    await page.goto(report);
    await page.getByText(t('Manage this homework')).click();
    await press(t('Delete homework'));
    await press(t('Yes, delete'));
    await expect(page).toHaveURL(/teacher$/);
    await page.goto('data');
    await expect(page.getByText(t('Recently deleted'))).toBeVisible();
    await look('data with a key');
    await bring(page, file('backup.json', readFileSync(fixturePath('backup'))));
    await expect(button(page, t('Restore'))).toBeVisible();
    await look('restore');
    await press(t('Close'));
    await press(t('I have a key'));
    await keyField(page).fill('otter');
    await press(t('Continue'));
    await look('wrong key');
  },

  async marks({ page, look }) {
    await seedMarkBook(page);
    await look('mark book');
    await page.getByRole('link', { name: 'Ada Testwell' }).click();
    await expect(page.getByRole('table')).toBeVisible();
    await look('pupil’s marks');
    await page.goto(page.url().replace(/marks.*/, 'slips'));
    const slip = await page.getByTestId('pupil-slip').first().locator('a').getAttribute('href');
    await look('pupils’ slips');
    await page.goto(slip);
    await expect(page).toHaveURL(/pupil/);
    await look('pupil’s own homework');
    await page.goto('');
    await expect(page.locator('a[href$="/me"]').first()).toBeVisible();
    await look('home with a slip');
  },

  async profiles({ page, t, look, press }) {
    await page.goto('classmates/new');
    const jpeg = await makeJpeg(page);
    await bring(page, file('Ada Testwell.jpg', jpeg));
    await expect(people(page)).toHaveCount(1);
    const route = await saveClass(page, t('Save class'));
    await page.goto(`${route}/collect`);
    await look('before collecting');
    await press(t('Show the code'));
    const address = await field(page, t('Profile link')).inputValue();
    await look('profile code');
    await page.goto(address);
    await field(page, t('Your name')).fill('Ada Testwell');
    await field(page, t('Preferred name')).fill('Wolfeschlegelsteinhausen');
    await bring(page, file('me.jpg', await makeJpeg(page, 200)));
    await expect(button(page, t('Remove photo'))).toBeVisible();
    await look('profile form');
    await press(t('Send'));
    await expect(page.getByTestId('handed-in')).toBeVisible();
    await page.goto(`${route}/collect?review`);
    await expect(page.getByTestId('waiting-profile')).toBeVisible();
    await look('profile review');

    await page.goto('');
    await expect(
      page.getByRole('link', { name: t('Today: {minutes} min', { minutes: 1 }) }),
    ).toBeVisible();
    await look('home with today');
    await page.goto('classmates/today');
    await press(t('Start'));
    await pressEnter(button(page, t('Next')));
    await pressEnter(button(page, t('Show name')));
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
    await press(t('Levels'));
    await look('level dialog');
    await page.goto('wake-up');
    await expect(button(page, t('Save score'))).toBeVisible();
    await look('unsaved score');
  },

  async wakeUpWithWords({ page, t, look, press }) {
    await page.goto('wake-up/words');
    await look('words for Wake Up');
    await page.getByRole('link', { name: t('Play'), exact: true }).click();
    await expect(button(page, t('Start'))).toBeVisible();
    await look('briefing with words');
    await press(t('Start'));
    await look('lesson with words');
    await answerInLesson(page, 1, false);
    await look('missed in a lesson');
  },

  async secondTerm({ page, t, look, press }) {
    await seedSave(page, 'second-term', { bests: [{ levelId: '21', stars: 3, result: 4600 }] });
    await page.goto('me/looks');
    await look('own student');
    await page.goto('wake-up/summer');
    await press(t('Hey! Wake up!'));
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
    await press(t('Finish'));
    await look('summary');
    await page.goto('classmates/demo/face-guess');
    await look('face guess');
    await press(t('No idea'));
    await look('face guessed');
    await page.goto('classmates/demo/pick');
    await look('pick');
    await press(t('Photo {number}', { number: 1 }));
    await look('picked');
    await page.goto('classmates/demo/practice');
    await look('practice');
    await press(t('Start'));
    await look('recall');
    await page.goto('cards');
    await look('answer cards');
    await page.goto('classmates/demo/ask');
    await press(t('Pick someone'));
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
    await press(t('Place {caption}', { caption: 'IMG_0042' }));
    await look('place');
    await press(t('Close'));
    await press(t('Save class'));
    await look('photos left');
    const route = await saveClass(page, t('Save anyway'));
    await page.getByText(t('Manage the class')).click();
    await look('own class');
    await press(t('Edit {name}', { name: 'Ada Testwell' }));
    await press(t('Crop'));
    await look('person');
    await page.goto(`${route}/voice`);
    await look('no greetings');
    await page.goto(`${route}/profile`);
    await look('before handover');
    await field(page, t('PIN')).fill('2468');
    await press(t('Start'));
    await look('handover');
    await press('Ada Testwell');
    await field(page, t('Nickname')).fill('Addie');
    await bring(page, file('new.jpg', await makeJpeg(page, 200)));
    await expect(page.getByRole('slider').first()).toBeVisible();
    await press(t('Save'));
    await press(t('Teacher: finish'));
    await field(page, t('PIN')).fill('2468');
    await press(t('Unlock'));
    await page.goto(`${route}/collect?review`);
    await expect(page.getByTestId('waiting-profile')).toBeVisible();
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
