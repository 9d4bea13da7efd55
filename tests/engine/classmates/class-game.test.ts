import fc from 'fast-check';
import { expect, test } from 'vitest';
import { classGame, dealablePeople, modesFor } from '@/engine/classmates/class-game';
import { verdictOf } from '@/engine/classmates/questions';
import { newPerson, shownName, splitName, withChanges } from '@/engine/people/people';
import { CLASS_MODES } from '@/engine/settings';

const classOf = (names, more = {}) => ({
  id: 'class',
  name: 'Class',
  meId: null,
  people: names.map((name, at) =>
    newPerson(`p${at}`, { ...splitName(name), photoId: `photo${at}`, greetingId: `hello${at}` }),
  ),
  ...more,
});
const start = (mode, schoolClass, seed, more) =>
  classGame.start({ id: 'game', mode, only: null, schoolClass, seed, ...more });
const next = (game, schoolClass, seed) =>
  classGame.reduce(game, { type: 'next', schoolClass, seed });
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
  expect(dealablePeople(classOf(names, { meId }), mode).map(({ id }) => id)).toEqual(ids);
});

test('the game by voice deals those with a greeting, with a photo or without', () => {
  const [ana, bo, cy] = classOf(['Ana', 'Bo', 'Cy']).people;
  const people = [{ ...ana, photoId: null }, { ...bo, greetingId: null, nameVoiceId: 'bo' }, cy];
  const dealt = (meId) => dealablePeople({ people, meId }, 'voice').map(({ id }) => id);
  expect([dealt(null), dealt('p2')]).toEqual([['p0', 'p2'], ['p0']]);
  expect([modesFor(people), modesFor([people[1]])].map((all) => all.includes('voice'))).toEqual([
    true,
    false,
  ]);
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
    });
  const game = reply(start('hangman', classOf(['Jon']), 1), 'j', classOf(['Jon']));
  expect(changed(game, ['Jon'])).toBe(game);
  expect(changed(game, ['John']).question.round).toMatchObject({
    setup: { answer: 'John' },
    guesses: [],
  });
});
