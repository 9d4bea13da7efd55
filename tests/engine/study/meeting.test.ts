import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gameToKeep, standingOfStudy } from '@/engine/progress';
import { EASIEST_FIRST, stillUnmet } from '@/engine/study/homework-ways';
import { reverseKey, wordsNewTo } from '@/engine/study/pack-study';
import { study, STUDY_WAYS } from '@/engine/study/study';
import { studyClock } from '@/games/study/play/study-clock';

const WORDS = 'otter badger heron newt stoat vole wren toad mole'.split(' ');
const list = { language: 'en', entries: WORDS.map((word, at) => ({ word, hint: `Clue ${at}` })) };
const TESTS = ['recall', 'reverse', 'both-ways', 'quiz'];
const begin = (way, more) =>
  study.start({ id: 'id', way, list, newWords: WORDS, timed: true, seed: 1, ...more });
const next = (game) => study.reduce(game, { type: 'next' });
const leaving = (game) => ({ type: 'met', word: study.view(game).meeting.card.word });
const meet = (game) => study.reduce(game, leaving(game));

function rightMoves({ kind, card, round }) {
  if (kind === 'hangman') return [...card.word].map((letter) => ({ type: 'guess', letter, at: 0 }));
  if (kind !== 'match') return [{ type: 'answer', given: card.word }];
  return round.words.map((pair, word) => ({
    ...{ type: 'pair', word, first: 'word' },
    clue: round.clues.findIndex((one) => one.word === pair.word),
  }));
}

/** Plays rightly to the end. Gives each run of meetings, and what had been met before each attempt. */
function playOut(game) {
  const [runs, unseen] = [[], []];
  while (game.question) {
    const run = [];
    for (let meeting; (meeting = study.view(game).meeting); game = meet(game))
      run.push(meeting.card.word);
    if (run.length > 0) runs.push(run);
    const before = game.earlier.length;
    game = next(rightMoves(game.question).reduce(study.reduce, game));
    const asked = game.earlier.slice(before).map(({ word }) => word);
    unseen.push(...asked.filter((word) => !runs.flat().includes(word)));
  }
  return { game, runs, unseen };
}

test.each(STUDY_WAYS)('%s meets each new word once before asking it, or none at all', (way) => {
  fc.assert(
    fc.property(fc.nat(), fc.subarray(WORDS), (seed, newWords) => {
      const { game, runs, unseen } = playOut(begin(way, { seed, newWords }));
      const toMeet = TESTS.includes(way) ? [] : newWords;
      expect(runs.flat().toSorted()).toEqual(toMeet.toSorted());
      expect(unseen.filter((word) => toMeet.includes(word))).toEqual([]);
      expect(game.earlier).toEqual(playOut(begin(way, { seed, newWords: [] })).game.earlier);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('words are met a few at a time, in the list’s order, and none is left to come alone', () => {
  const { runs } = playOut(begin('spell'));
  expect(runs.map(({ length }) => length)).toEqual([4, 5]);
  for (const run of runs) expect(run).toEqual(WORDS.filter((word) => run.includes(word)));
});

test('while a word is met, the question is hidden, takes no answer and has no clock', () => {
  const game = begin('hangman');
  expect(study.view(game)).toMatchObject({ question: null, meeting: { number: 1, count: 4 } });
  expect(study.reduce(game, rightMoves(game.question)[0])).toBe(game);
  expect(studyClock.elapsedMs(game)).toBeNull();
  expect(studyClock.elapsedMs(meet(meet(meet(meet(game)))))).toBe(0);
});

test('a press that comes twice skips no word', () => {
  const game = begin('spell');
  expect(next(game)).toBe(game);
  expect(study.reduce(meet(game), leaving(game))).toEqual(meet(game));
});

test('of two saves of a game, the one that has met more is kept', () => {
  const game = begin('spell');
  expect(gameToKeep(game, meet(game), standingOfStudy)).toEqual(meet(game));
});

test('Practice does not give away the answer of a quiz sheet’s question', () => {
  const entries = [{ word: 'whale', hint: 'Which is a mammal?', wrong: ['shark', 'cod'] }];
  const game = begin('practice', { list: { ...list, entries }, newWords: ['whale'] });
  expect(study.view(game)).toMatchObject({ meeting: null, question: { card: null } });
});

test('a word is new until it has been answered, either way round', () => {
  const reviews = [{ word: 'otter' }, { word: reverseKey('badger') }];
  expect(wordsNewTo(list, reviews)).toEqual(WORDS.slice(2));
});

test.each([
  [[], ['otter', 'eel']],
  [['quiz'], ['otter', 'eel']],
  [['match'], ['eel']],
  [['match', 'spell'], []],
])('after %j, homework has still to meet %j', (played, left) => {
  const entries = [...list.entries, { word: 'eel', hint: '' }];
  expect(stillUnmet(['otter', 'eel'], { ...list, entries }, played)).toEqual(left);
});

test('homework goes from recognising a word to giving it unaided', () => {
  const some = ['match', 'quiz', 'unscramble', 'spell', 'recall'];
  expect(EASIEST_FIRST.filter((way) => some.includes(way))).toEqual(some);
});

test('Practice asks a word that is due before it shows a new one', () => {
  const [due, ...newWords] = WORDS;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const game = begin('practice', { seed, newWords, levels: new Map([[due, 1]]) });
      expect([study.view(game).meeting, game.question.card.word]).toEqual([null, due]);
    }),
  );
});
