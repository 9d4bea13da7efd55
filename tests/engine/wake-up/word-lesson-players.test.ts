import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listOfEntries } from '@/engine/room/deal-cards';
import { cardsForLesson } from '@/engine/wake-up/with-words/deal-lesson';
import { child, expert, nudger, playWords, tapper } from '../../support/word-lesson-players';

const animals = JSON.parse(readFileSync('public/word-lists/en/animals-easy.json', 'utf8'));
const category = listOfEntries(animals, 'en', 0);
const packOf = (words) => ({ ...category, entries: category.entries.slice(0, words) });
const trueOrFalse = {
  language: 'en',
  entries: Array.from({ length: 12 }, (_, at) => ({
    word: at % 2 ? 'True' : 'False',
    wrong: [at % 2 ? 'False' : 'True'],
    hint: `${at} is odd`,
    nth: at + 2,
  })),
};

/** The cards of a lesson for each of 100 seeds. */
const dealsOf = (list, most = 20) =>
  Array.from({ length: 100 }, (_, seed) => cardsForLesson(list, most, [], seed));

function passes(deals, player) {
  const won = deals.filter(
    (cards, seed) => playWords(cards, { ...player, seed }).room.outcome === 'won',
  );
  if (process.env.FIGURES) console.info(expect.getState().currentTestName, won.length);
  return won.length;
}

describe.each([
  ['a pack of 5', packOf(5)],
  ['a pack of 50, all asked', packOf(50), 50],
  ['a category', category],
  ['true or false', trueOrFalse],
])('of 100 lessons on %s', (_, list, most) => {
  const deals = dealsOf(list, most);

  test.each([
    ['a child’s tools', child],
    ['nudges', nudger],
  ])('with %s, one who knows nine in ten passes 90 or more', (_, tools) => {
    const pace = { knows: 0.9, seconds: 5, pressSeconds: 0.7 };
    expect(passes(deals, { ...pace, tools })).toBeGreaterThanOrEqual(90);
  });

  test.each([
    ['0.1', 'expert tools', expert],
    ['1', 'a child’s tools', child],
    ['5', 'nudges', nudger],
    ['0.1', 'taps on any desk', tapper],
  ])('guessing every %s seconds, with %s, passes 5 at most', (seconds, _, tools) => {
    expect(passes(deals, { seconds: Number(seconds), tools })).toBeLessThanOrEqual(5);
  });
});

test.each([
  ['15 seconds an answer at the relaxed pace', { seconds: 15, relaxed: true }],
  ['a minute an answer with no clock', { seconds: 60, timed: false }],
])('at %s, one who knows nine in ten passes 90 or more', (_, pace) => {
  expect(passes(dealsOf(packOf(12)), { knows: 0.9, tools: child, ...pace })).toBeGreaterThanOrEqual(
    90,
  );
});
