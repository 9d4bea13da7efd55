import { expect } from '@playwright/test';
import { button, expectOutcome, field, readLatest } from './actions';

export const SEA = [
  'otter - It floats on its back.',
  'crab - It walks sideways.',
  'sea horse - A fish that swims upright.',
  'whale - The biggest of all.',
  'squid - It squirts ink.',
];

/** Types a pack, and opens its page. */
export async function makePack(page, lines = SEA, more = async () => {}) {
  await page.goto('packs/new');
  await field(page, 'Pack name').fill('Sea');
  await field(page, 'Words').fill(lines.join('\n'));
  await more();
  await button(page, 'Save pack').click();
  await expect(page.getByTestId('new-words')).toBeVisible();
}

/** Goes past the new words that come before a question, and gives them. */
export async function meetWords(page) {
  await expect(page.getByTestId('progress')).toBeVisible();
  const [meeting, met] = [page.getByTestId('meeting'), []];
  while (await meeting.isVisible()) {
    met.push(await meeting.locator('[translate=no]').textContent());
    await meeting.getByRole('button').last().click();
  }
  return met;
}

/** The next question, as it is saved. */
export async function questionOn(page) {
  await meetWords(page);
  return (await readLatest(page, 'studies')).studies.at(-1).question;
}

/** Gives the page a voice that writes what it says in `window.said`. */
export function giveVoice(page) {
  return page.addInitScript(() => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.defineProperty(window, 'speechSynthesis', {
      value: {
        getVoices: () => [{ lang: 'en-GB', localService: true }],
        speak: (utterance) =>
          utterance.text && window.said.push((window.utterance = utterance).text),
        cancel() {},
      },
    });
  });
}

/** Answers a question of Wake Up with words by its number key. */
export async function answerInLesson(page, turn, isRight) {
  await expect(page.getByTestId('progress')).toContainText(`${turn} /`);
  const { question } = (await readLatest(page, 'word-lessons')).lessons.at(-1);
  const at = question.options.findIndex((option) => (option === question.answer) === isRight);
  await page.keyboard.press(String(at + 1));
  await expectOutcome(page, isRight ? 'won' : 'lost');
}
