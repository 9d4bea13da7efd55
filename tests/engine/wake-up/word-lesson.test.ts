import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardsForLesson } from '@/engine/wake-up/with-words/deal-lesson';
import { answersIn } from '@/engine/wake-up/with-words/word-lesson';
import { firstTriesIn, wordLessonGame as game } from '@/engine/wake-up/with-words/word-lesson-view';
import { wordLessonsFormat } from '@/records/wake-up/word-lessons-save';
import { makeSave, parseSave } from '@/shared/storage/save-format';
import { fixture } from '../../support/fixtures';
import { child, nudger, playWords } from '../../support/word-lesson-players';

const listOf = (count, hinted = true) => ({
  language: 'en',
  entries: Array.from({ length: count }, (_, at) => ({
    word: String.fromCharCode(97 + (at % 26), 111, 97 + Math.floor(at / 26), 116),
    hint: hinted ? `clue ${at}` : '',
  })),
});
const cardsOf = (count, hinted) => cardsForLesson(listOf(count, hinted), 50, [], 1);
const begin = (setup) =>
  game.start({
    key: 'k',
    edition: 0,
    cards: cardsOf(6),
    timed: true,
    relaxed: false,
    seed: 1,
    ...setup,
  });

function reply(lesson, isRight, at = 0) {
  const { options, answer } = lesson.question;
  const given = options.find((option) => (option === answer) === isRight);
  return game.reduce(lesson, { type: 'answer', given, at });
}
const next = (lesson) => game.reduce(lesson, { type: 'next', at: 0 });
const tick = (lesson, at) => game.reduce(lesson, { type: 'tick', at });
const after = (marks, lesson = begin()) =>
  [...marks].reduce((one, mark) => next(reply(one, mark === '+')), lesson);

test.each([
  ['', 0],
  ['-', 0],
  ['++', 2],
  ['+++', 4],
  ['++-++', 4],
  ['+++++', 5],
])('the answers "%s" earn %i bolts, and time earns none', (marks, bolts) => {
  expect(game.view(tick(after(marks), 60_000)).room.bolts).toBe(bolts);
});

test.each([
  ['at once', {}, 100, 4],
  ['in 8 seconds', {}, 8000, 4],
  ['in 20 seconds', {}, 20_000, 10],
  ['in 20 seconds at half speed', { relaxed: true }, 20_000, 5],
  ['in 20 seconds with no clock', { timed: false }, 20_000, 4],
])('an answer %s costs the class its steps', (_, setup, at, steps) => {
  expect(reply(begin(setup), true, at).room.second).toBe(steps);
});

test('the clock waits while a missed word is read', () => {
  const missed = reply(begin(), false, 1000);
  expect(tick(missed, 60_000)).toBe(missed);
});

test('every word is asked, never twice running, and each state can be saved', () => {
  const player = fc.record({
    seed: fc.nat(9999),
    knows: fc.constantFrom(0, 0.5, 1),
    seconds: fc.nat(20),
  });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 50 }), fc.boolean(), player, (count, hinted, how) => {
      const lesson = playWords(cardsOf(count, hinted), { ...how, tools: child });
      const words = answersIn(lesson).map(({ word }) => word);
      expect(firstTriesIn(lesson)).toHaveLength(count);
      expect(words.filter((word, at) => word === words[at - 1])).toEqual([]);
      const state = { lessons: [lesson], playingIn: null };
      expect(parseSave(wordLessonsFormat, makeSave(wordLessonsFormat, state))).toEqual({
        status: 'ok',
        state,
      });
    }),
    { numRuns: 30, seed: 1 },
  );
});

test('a missed word is the first to come back, and only a first try is graded as one', () => {
  const asked = after('+-+-++');
  const [one, two, , four] = asked.cards.map(({ word }) => word);
  expect(asked.question.answer).toBe(two);
  const lesson = after('+--+', asked);
  expect(answersIn(lesson).at(-2)).toMatchObject({ word: one, right: false });
  expect(firstTriesIn(lesson)).toEqual(
    expect.arrayContaining([
      { word: one, grade: 'first', wrong: [] },
      { word: two, grade: 'later', wrong: [expect.any(String)] },
      { word: four, grade: 'later', wrong: [expect.any(String), expect.any(String)] },
    ]),
  );
});

test('of a long list, the words that are wanted first are dealt', () => {
  const list = listOf(50);
  const first = list.entries.slice(-5).map(({ word }) => word);
  const dealt = cardsForLesson(list, 20, first, 1).map(({ word }) => word);
  expect(dealt).toHaveLength(20);
  expect(dealt).toEqual(expect.arrayContaining(first));
});

test.each([
  ['missed', { knows: 0.2, seconds: 5, tools: nudger }],
  ['slow', { knows: 1, seconds: 30, tools: nudger }],
  ['idle', { knows: 1, seconds: 5, tools: () => null }],
  ['spilled', { knows: 1, seconds: 5, tools: () => ({ tool: 'plane', seat: 0 }) }],
])('a lost lesson is put down to "%s"', (fault, player) => {
  expect(game.view(playWords(cardsOf(6), { ...player, seed: 1 })).fault).toBe(fault);
});

test('a saved lesson plays on, unless its clock is far ahead of its class', () => {
  const { state } = fixture('word-lessons');
  const read = (lessons) =>
    parseSave(wordLessonsFormat, makeSave(wordLessonsFormat, { ...state, lessons }));
  expect(game.view(next(read(state.lessons).state.lessons[0])).turn).toBe(3);
  expect(read([{ ...state.lessons[0], elapsedMs: 2 ** 50 }]).state.lessons).toEqual([]);
});
