import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classGame, dealable } from '../../../src/engine/classmates/class-game';
import {
  newPerson,
  shownName,
  splitName,
  withChanges,
} from '../../../src/engine/classmates/people';
import { recallOf } from '../../../src/engine/classmates/practice';
import { verdictOf } from '../../../src/engine/classmates/questions';
import { standingOf } from '../../../src/engine/practice';
import { CLASS_MODES } from '../../../src/engine/settings';
import { review } from '../../../src/shared/practice/scheduler';

const DAY = 86_400_000;
const NO_HISTORY = { memories: [], dueBy: 0 };

const classOf = (names, more = {}) => ({
  id: 'class',
  name: 'Class',
  meId: null,
  people: names.map((name, at) =>
    newPerson(`p${at}`, { ...splitName(name), photoId: `photo${at}` }),
  ),
  ...more,
});
const start = (mode, schoolClass, seed, more) =>
  classGame.start({ id: 'game', mode, only: null, schoolClass, seed, ...NO_HISTORY, ...more });
const next = (game, schoolClass, seed, more) =>
  classGame.reduce(game, { type: 'next', schoolClass, seed, ...NO_HISTORY, ...more });
const reply = (game, given, { people }) =>
  classGame.reduce(game, { type: 'answer', given, people });

function answerRightly(game, schoolClass) {
  const { kind, personId } = game.question;
  const name = shownName(schoolClass.people.find(({ id }) => id === personId));
  const replies = { spell: [...name], type: [name], pick: [personId] }[kind];
  return replies.reduce((now, given) => reply(now, given, schoolClass), game);
}

test.each(CLASS_MODES)(
  '%s deals everyone once before anyone returns, and every round can be won',
  (mode) => {
    const schoolClass = classOf([
      'Ana Ruiz',
      'Łukasz Ørn',
      "Cat O'Neil",
      'Iñaki Peña',
      'Zoë Li-Wu',
    ]);
    const property = fc.property(fc.nat(), (seed) => {
      let game = start(mode, schoolClass, seed);
      for (let round = 1; round <= 15; round++)
        game = next(answerRightly(game, schoolClass), schoolClass, seed + round);
      const ids = game.earlier.map(({ personId }) => personId);
      expect(classGame.view(game)).toMatchObject({
        all: { won: 15, played: 15 },
        firstTries: { won: 5, played: 5 },
      });
      for (const from of [0, 5, 10]) expect(new Set(ids.slice(from, from + 5)).size).toBe(5);
      expect(ids.filter((id, at) => id === ids[at - 1])).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  },
);

test.each([
  ['hangman', ['Ana', '李娜'], null, ['p0']],
  ['face-guess', ['Ana', '李娜'], null, ['p0', 'p1']],
  ['face-guess', ['Ana', 'Bo'], 'p0', ['p1']],
  ['face-guess', ['Ana'], 'p0', ['p0']],
  ['pick', ['Ana'], null, []],
  ['pick', ['Ana', 'Ana'], null, []],
  ['pick', ['Ana', 'Bo'], 'p0', ['p1']],
])('%s with %j, me being %s, deals %j', (mode, names, meId, ids) => {
  expect(dealable(classOf(names, { meId }), mode).map(({ id }) => id)).toEqual(ids);
});

test('a pick has up to four faces, never a namesake’s, and one try', () => {
  const schoolClass = classOf(['Ana', 'Ana', 'Bo', 'Cy', 'Di', 'Ed']);
  const game = start('pick', schoolClass, 7, { only: ['p0'] });
  expect(game.question.options).toHaveLength(4);
  expect(game.question.options).not.toContain('p1');
  const wrong = reply(
    game,
    game.question.options.find((id) => id !== 'p0'),
    schoolClass,
  );
  expect(verdictOf(wrong.question)).toBe('wrong');
  expect(reply(wrong, 'p0', schoolClass)).toBe(wrong);
});

test('Practice deals those due, then the new, then the rest', () => {
  const schoolClass = classOf(['Later', 'New', 'Due']);
  const memories = [
    { personId: 'p0', dueAt: 9 },
    { personId: 'p2', dueAt: 1 },
  ];
  let game = start('practice', schoolClass, 1, { memories, dueBy: 5 });
  const asked = [2, 3, 4].map((seed) => {
    const { question } = game;
    game = next(answerRightly(game, schoolClass), schoolClass, seed, { memories, dueBy: 5 });
    return question;
  });
  expect(asked).toMatchObject([
    { personId: 'p2', kind: 'type' },
    { personId: 'p1', kind: 'pick' },
    { personId: 'p0' },
  ]);
});

test('a name goes from new to known, with growing gaps, and back to shaky on a miss', () => {
  const typed = (verdict) => recallOf({ kind: 'type', personId: 'p', typed: 'x', verdict });
  let memory = review(
    undefined,
    recallOf({ kind: 'pick', personId: 'p', options: ['p'], picked: 'p' }),
    DAY,
  );
  expect([standingOf(undefined), standingOf(memory)]).toEqual(['new', 'shaky']);
  const gaps = [1, 2, 3, 4, 5].map(() => {
    memory = review(memory, typed('right'), memory.dueAt);
    return memory.dueAt - memory.reviewedAt;
  });
  expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
  expect(gaps[1] + gaps[2]).toBeLessThan(7 * DAY);
  expect(standingOf(memory)).toBe('known');
  expect(standingOf(review(memory, typed('wrong'), 0))).toBe('shaky');
});

test('an edit keeps what another tab changed meanwhile', () => {
  const [ana, bo] = classOf(['Ana', 'Bo']).people;
  const stored = [{ ...ana, note: 'AH-na' }, bo];
  expect(withChanges(stored, [ana], [{ ...ana, nickname: 'Annie' }])).toEqual([
    { ...ana, note: 'AH-na', nickname: 'Annie' },
    bo,
  ]);
});

test('a name that is corrected while it is being spelt is asked afresh', () => {
  const changed = (game, names) =>
    classGame.reduce(game, {
      type: 'class-changed',
      schoolClass: classOf(names),
      seed: 1,
      ...NO_HISTORY,
    });
  const game = reply(start('hangman', classOf(['Jon']), 1), 'j', classOf(['Jon']));
  expect(changed(game, ['Jon'])).toBe(game);
  expect(changed(game, ['John']).question.round).toMatchObject({
    setup: { answer: 'John' },
    guesses: [],
  });
});
