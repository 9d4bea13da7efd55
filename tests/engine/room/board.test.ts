import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openLog, reduceBoard, sharesRight, viewBoard } from '@/engine/room/board/board';
import { choicesOf } from '@/engine/room/board/board-log';
import { lessonInTurns } from '@/engine/room/together/in-turns';
import { whoSetup, wordsSetup } from '../../support/rooms';

const NO_CLOCK = { seconds: null };
const PICKS = wordsSetup(['pick:otter', 'quiz:heron', 'pick:zebra'], NO_CLOCK);
const [ASK, REVEAL, NEXT, END] = ['ask', 'reveal', 'next', 'end'].map((type) => ({ type }));

const open = ({ rules, rounds }) => ({
  log: openLog({ rules, rounds, players: [1, 2, 7] }),
  held: {},
  away: [],
});
const play = (actions, setup = PICKS) => actions.reduce(reduceBoard, open(setup));
const rightIn = (question) => choicesOf(PICKS.rounds[question]).right;
const right = (id, question = 0) => ({ type: 'answer', id, choice: rightIn(question) });
const wrong = (id, question = 0) => ({ ...right(id), choice: (rightIn(question) + 1) % 4 });
const away = (id, isAway = true) => ({ type: 'away', id, away: isAway });
const gradesOf = (board, id) =>
  viewBoard(board)
    .stage.results.find((one) => one.id === id)
    .words.map(({ word, grade }) => `${word} ${grade}`);

test.each([
  ['a right answer', [right(1), REVEAL], ['otter first']],
  ['a wrong one', [wrong(1), REVEAL], ['otter not-yet']],
  ['a change of mind', [wrong(1), right(2), right(7), right(1), REVEAL], ['otter first']],
  ['a change after the reveal', [wrong(1), REVEAL, right(1)], ['otter not-yet']],
  ['no answer', [right(2), REVEAL], []],
  ['an answer taken back', [right(1), { ...right(1), choice: null }, REVEAL], []],
  ['a choice that is not offered', [{ ...right(1), choice: 4 }, REVEAL], []],
  ['an answer of one who is away', [away(1), right(1), REVEAL], []],
  ['an answer of one who is then left out', [right(1), away(1), REVEAL], []],
  ['one who comes late', [away(1), away(1, false), right(1), REVEAL], ['otter first']],
  ['a card held up in the countdown', [REVEAL, NEXT, right(1, 1), ASK, REVEAL], []],
  ['the second question alone', [REVEAL, NEXT, ASK, wrong(1, 1), REVEAL], ['heron not-yet']],
  ['a question cut short', [right(1), REVEAL, NEXT, ASK, wrong(1, 1), END], ['otter first']],
])('the marks for %s', (_, actions, grades) => {
  expect(gradesOf(play([ASK, ...actions]), 1)).toEqual(grades);
});

test('being read sooner wins nothing', () => {
  const { players } = viewBoard(play([ASK, right(7), wrong(2), right(1), REVEAL])).stage;
  expect(players.map(({ id, score, place }) => [id, score, place])).toEqual([
    [1, 100, 1],
    [7, 100, 1],
    [2, 0, 3],
  ]);
});

test('the view is the same whatever was answered, until the reveal gives the spread', () => {
  const [one, other] = [right, wrong].map((answer) => [ASK, answer(1), right(2), right(7)]);
  expect(viewBoard(play(one))).toEqual(viewBoard(play(other)));
  expect(viewBoard(play(one))).toMatchObject({ answered: [1, 2, 7], stage: { answer: null } });
  const { spread } = viewBoard(play([...other, REVEAL]));
  expect(spread.filter(({ isRight }) => isRight)).toEqual([
    { option: 'otter', count: 2, isRight: true },
  ]);
  expect(spread.map(({ count }) => count).sort()).toEqual([0, 0, 1, 2]);
});

test.each([
  ...['pick', 'quiz', 'spell', 'recall', 'unscramble'].map((kind) => [
    kind,
    wordsSetup([`${kind}:sea otter`], NO_CLOCK),
  ]),
  ['Who is this?', whoSetup('star')],
])('in %s a team is tapped only after the reveal, and can be untapped', (_, setup) => {
  const tap = (id, had = true) => ({ type: 'had-it', id, had });
  const board = play([ASK, tap(7), REVEAL, tap(1), tap(2), tap(2), tap(1, false), NEXT], setup);
  const { phase, players } = viewBoard(board).stage;
  expect(phase).toBe('ended');
  expect(players.filter(({ score }) => score > 0)).toMatchObject([{ id: 2, score: 100 }]);
  expect(sharesRight(board.log, true)).toEqual([1 / 3]);
});

test('whatever happens, the room keeps step with the board, and scores are the right answers', () => {
  const id = fc.constantFrom(1, 2, 7, 9);
  const action = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(ASK, REVEAL, NEXT) },
    { weight: 12, arbitrary: fc.record({ type: fc.constant('answer'), id, choice: fc.nat(4) }) },
    { weight: 2, arbitrary: fc.record({ type: fc.constant('away'), id, away: fc.boolean() }) },
    { weight: 1, arbitrary: fc.constant(END) },
  );
  const PHASES = { asking: 'playing', revealed: 'revealed', ended: 'ended' };
  fc.assert(
    fc.property(fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
      const board = play(actions);
      const { step, marked } = board.log;
      const { stage } = viewBoard(board);
      expect(stage.countdown ? 'countdown' : stage.phase).toBe(PHASES[step] ?? step);
      for (const { id, score } of stage.players)
        expect(score).toBe(100 * marked.filter((given, at) => given[id] === rightIn(at)).length);
      expect(viewBoard(JSON.parse(JSON.stringify(board)))).toEqual(viewBoard(board));
    }),
    { seed: 33 },
  );
});

describe('the lesson in turns', () => {
  test.each([1, 3, 10, 50])('of %i is lost at half right, and won at three in four', (count) => {
    const outcomeAt = (share, seed) =>
      lessonInTurns({ seed, count, shares: Array(count).fill(share), isOver: true }).outcome;
    for (let seed = 0; seed < 20; seed++)
      expect([0, 0.5, 0.75, 1].map((share) => outcomeAt(share, seed))).toEqual([
        'lost',
        'lost',
        'won',
        'won',
      ]);
  });

  test('takes no account of those who did not answer, nor of a turn that nobody did', () => {
    const { log } = play([ASK, right(1), REVEAL, NEXT, ASK, REVEAL]);
    expect(sharesRight(log, false)).toEqual([1, null]);
    const after = (shares) => lessonInTurns({ seed: 1, count: 3, shares, isOver: false });
    expect(after([1, null])).toEqual(after([1]));
  });
});
