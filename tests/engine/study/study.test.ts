import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { standingOf } from '@/engine/practice';
import { cardsFor } from '@/engine/questions/questions';
import { pairedWords, pairs } from '@/engine/rounds/pairs';
import { fillBlanks } from '@/engine/rounds/scramble';
import { practiceLevelOf, wordsFrom, wordsToPractise } from '@/engine/study/pack-study';
import { outcomesOf, study, STUDY_WAYS } from '@/engine/study/study';
import { review } from '@/shared/practice/scheduler';

const listOf = (...entries) => ({
  language: 'en',
  entries: entries.map((entry) =>
    typeof entry === 'string' ? { word: entry, hint: '' } : { hint: '', ...entry },
  ),
});
const WORDS = ['otter', 'badger', 'ice cream', "don't", 'café', 'heron', 'newt'];
const CLUED = listOf(...WORDS.map((word, at) => ({ word, hint: `Clue ${at}` })));
const begin = (way, list = CLUED, more) =>
  study.start({ id: 'id', way, list, timed: false, seed: 1, ...more });
const say = (game, given) => study.reduce(game, { type: 'answer', given });
const next = (game) => study.reduce(game, { type: 'next' });
const guess = (game, letters) =>
  [...letters].reduce(
    (state, letter) => study.reduce(state, { type: 'guess', letter, at: 0 }),
    game,
  );

/** Plays the present question to its end. `knows` says whether a word is got right this time. */
function play(game, knows) {
  const { kind, card, round, options } = game.question;
  if (kind === 'match') {
    for (const [word, pair] of round.words.entries()) {
      const clue = round.clues.findIndex((one) => one.word === pair.word);
      const wrong = pairs
        .view(game.question.round)
        .clues.findIndex(({ match }, at) => !match && at !== clue);
      if (!knows(pair.word))
        game = study.reduce(game, { type: 'pair', word, clue: wrong, first: 'word' });
      game = study.reduce(game, { type: 'pair', word, clue, first: 'clue' });
    }
    return game;
  }
  if (kind === 'hangman') return guess(game, knows(card.word) ? card.word : 'qxzjvkypslu');
  if (knows(card.word)) return say(game, card.word);
  return say(say(game, options?.find((one) => one !== card.word) ?? 'zzz'), card.word);
}

function playOut(game, knows) {
  const views = [];
  while (game.question) {
    views.push(study.view(game));
    game = play(game, knows);
    views.push(study.view(game));
    game = next(game);
    expect(views.length).toBeLessThan(200);
  }
  return { game, views };
}

describe.each(STUDY_WAYS)('%s', (way) => {
  const total = WORDS.length * (way === 'both-ways' ? 2 : 1);

  test('a player who knows every word is asked each once on each rung, and has them all first time', () => {
    const { game, views } = playOut(begin(way), () => true);
    // Each question has a view before its answer and one after.
    expect(new Set(views.map(({ share }) => share)).size).toBe(views.length / 2 + 1);
    expect(views.at(-1).share).toBe(1);
    expect(game.earlier).toHaveLength(total * (way === 'practice' ? 3 : 1));
    expect(outcomesOf(game)).toEqual(WORDS.map((word) => ({ word, grade: 'first', wrong: [] })));
  });

  test('however it is played it ends, a missed word comes back, and progress never goes back', () => {
    fc.assert(
      fc.property(fc.nat(), fc.infiniteStream(fc.boolean()), (seed, coins) => {
        const { game, views } = playOut(begin(way, CLUED, { seed }), () => coins.next().value);
        for (const word of WORDS) {
          const rights = game.earlier.filter((one) => one.word === word).map(({ right }) => right);
          expect(rights.at(-1) || rights.filter((right) => !right).length >= 3).toBe(true);
        }
        for (const key of ['done', 'share', 'score']) {
          const values = views.map((view) => view[key]);
          expect(values).toEqual(values.toSorted((a, b) => a - b));
        }
        expect([views[0].done, views.at(-1).done]).toEqual([0, total]);
      }),
      { seed: 1, numRuns: 15 },
    );
  });
});

test('a wrong spelling must be copied once, and the copy does not count as right', () => {
  let game = say(begin('spell', listOf('because')), 'becos');
  for (const refused of [next(game), say(game, 'becuase'), say(game, ' ')])
    expect(refused).toBe(game);
  game = next(say(game, 'Because'));
  expect(outcomesOf(game)).toEqual([{ word: 'because', grade: 'not-yet', wrong: ['becos'] }]);
  game = next(say(game, 'because'));
  expect([game.question, outcomesOf(game)[0].grade]).toEqual([null, 'later']);
});

test.each([
  ['spell', 'color', 'right'],
  ['spell', 'colourr', 'wrong'],
  ['spell', 'courlo', 'wrong'],
  ['unscramble', 'courlo', 'close'],
  ['unscramble', 'rolcou', 'wrong'],
])('in %s, %s is %s for colour, even with the anagram outside this game', (way, given, verdict) => {
  const list = listOf({ word: 'colour', also: ['color'] }, 'courlo');
  expect(say(begin(way, list, { words: ['colour'] }), given).question.verdict).toBe(verdict);
});

test('no word is dealt already solved', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[abA][ab -]{0,4}[bc]$/), fc.nat(), (word, seed) => {
      const list = listOf(word, [...word].reverse().join(''));
      fc.pre(cardsFor(list, 'unscramble').length > 0);
      const { tiles, frame } = study.view(begin('unscramble', list, { seed, words: [word] }))
        .question.prompt;
      expect(fillBlanks(frame, tiles).join('').toLowerCase()).not.toBe(word.toLowerCase());
      expect(tiles.toSorted()).toEqual(word.match(/\w/g).sort());
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['match', listOf('a', 'b'), []],
  ['match', listOf({ word: 'cat', hint: 'A pet' }, 'dog'), []],
  [
    'match',
    listOf(
      { word: 'cat', hint: 'A pet' },
      { word: 'dog', picture: '🐶' },
      { word: 'hen', hint: 'A hen' },
    ),
    ['cat', 'dog'],
  ],
  ['unscramble', listOf('a', 'zzz', 'Mm', 'at'), ['at']],
  ['hangman', listOf('猫', 'cat'), ['cat']],
  ['spell', listOf('猫', 'cat', 'cat'), ['猫', 'cat']],
])('%s takes from %j the words %j', (way, list, words) => {
  expect(cardsFor(list, way).map(({ word }) => word)).toEqual(words);
});

test('two words with one clue take either copy, and a wrong pair counts against what was chosen first', () => {
  const words = [
    { word: 'big', hint: 'grande' },
    { word: 'large', hint: 'grande' },
    { word: 'small', hint: 'chico' },
  ];
  const tries = [
    [0, 2, 'clue'],
    [0, 1, 'word'],
    [1, 0, 'word'],
    [2, 2, 'word'],
  ];
  const round = tries.reduce(
    (state, [word, clue, first]) => pairs.reduce(state, { word, clue, first }),
    { words, clues: words, tries: [] },
  );
  expect(pairedWords(round)).toEqual([
    { word: 'big', mistakenFor: [] },
    { word: 'large', mistakenFor: [] },
    { word: 'small', mistakenFor: ['big'] },
  ]);
});

test('a lone word in Match has company, which is not marked', () => {
  const game = begin('match', CLUED, { words: ['newt'] });
  expect(game.question.round.words).toHaveLength(3);
  expect(playOut(game, (word) => word === 'newt').game.earlier).toMatchObject([
    { word: 'newt', right: true },
  ]);
});

test('a word that runs out of time is lost, and the game goes on', () => {
  const game = study.reduce(begin('hangman', CLUED, { timed: true }), {
    type: 'tick',
    at: 120_000,
  });
  expect(study.view(game).question.round.outcome).toBe('lost');
  expect(study.view(next(game)).question.round.timeLeftMs).toBe(120_000);
});

const BIG = listOf(...Array.from({ length: 45 }, (_, at) => `word ${at}`));

test('a big pack goes twenty at a time, and then round again', () => {
  const games = [0, 20, 40, 99].map((place) => wordsFrom(BIG, 'spell', place));
  expect(games.map(({ words, next }) => [words[0], words.length, next])).toEqual([
    ['word 0', 20, 20],
    ['word 20', 20, 40],
    ['word 40', 5, 0],
    ['word 0', 20, 20],
  ]);
});

test('Practice takes what is due before what is new, and nothing that is not due or has gone', () => {
  const reviews = [
    ['word 7', 50],
    ['word 3', 10],
    ['word 0', 999],
    ['gone', 1],
  ].map(([word, dueAt]) => ({ word, dueAt }));
  expect(wordsToPractise(BIG, reviews, 100).map((word) => Number(word.slice(5)))).toEqual([
    3, 7, 1, 2, 4, 5, 6, 8, 9, 10,
  ]);
});

test('a word is known once it has twice been spelt unaided, and a miss sends it back to picking', () => {
  let memory;
  const after = (recall) => {
    memory = review(memory, recall, memory?.dueAt ?? 0);
    return `${standingOf(memory)} ${['pick', 'unscramble', 'spell'][practiceLevelOf(memory)]}`;
  };
  expect(['helped', 'helped', 'unaided', 'unaided', 'missed'].map(after)).toEqual([
    'shaky unscramble',
    'shaky unscramble',
    'shaky spell',
    'known spell',
    'shaky pick',
  ]);
});
