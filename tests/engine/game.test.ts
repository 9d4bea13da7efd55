import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classGame } from '@/engine/classmates/class-game';
import { drill } from '@/engine/classmates/drill';
import { verdictOf } from '@/engine/classmates/questions';
import { replay } from '@/engine/game';
import { newClass, newPerson } from '@/engine/people/people';
import { WAYS } from '@/engine/questions/kinds';
import { attemptsIn } from '@/engine/questions/questions';
import { spell } from '@/engine/questions/spell';
import { roomGame } from '@/engine/room/room-view';
import { togetherRules as together } from '@/engine/room/together/together-rules';
import { SHAPES, whoRules } from '@/engine/room/who/who-rules';
import { hangman } from '@/engine/rounds/hangman';
import { pickOfFour } from '@/engine/rounds/pick';
import { challenge, startRound } from '@/engine/rounds/turn';
import { CLASS_MODES } from '@/engine/settings';
import { study } from '@/engine/study/study';
import { lessonGame } from '@/engine/wake-up/lesson-view';
import { SECOND_TERM_IDS, FIRST_TERM_IDS } from '@/engine/wake-up/level-ids';
import { termGame } from '@/engine/wake-up/second-term/lesson-view';
import { TOOLS } from '@/engine/wake-up/second-term/tools';
import { wordLessonGame } from '@/engine/wake-up/with-words/word-lesson-view';
import { dailyWord } from '@/engine/words/daily';
import { wordsRun } from '@/engine/words/run';
import { teams } from '@/engine/words/teams';
import { dealt } from '../support/play';
import { CARDS, wordsSetup } from '../support/rooms';

/** Unlike any other text in a view. */
const SECRETS = ['jack', 'fuzzy', 'squib'];
const secret = fc.constantFrom(...SECRETS);
const word = fc
  .record({ text: secret, timed: fc.boolean() })
  .map(({ text, timed }) => dealt(text, { timed }));
const letter = fc.constantFrom(...'jackfuzysqibdegé?');
const at = fc.nat(130_000);
const turn = fc.integer({ min: 1, max: 3 });
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const often = (arbitrary, weight = 20) => ({ arbitrary, weight });
const roundAction = fc.oneof(often(of('guess', { letter, at })), of('tick', { at }));

const people = SECRETS.map((name, place) =>
  newPerson(`p${place}`, { given: name, photoId: 'photo', greetingId: 'hello' }),
);
const dealing = {
  schoolClass: fc
    .subarray(people, { minLength: 2 })
    .map((members) => newClass('class', '', members)),
  seed: fc.nat(),
};
const player = fc.integer({ min: 1, max: 2 });

const whileGuessing = (round) =>
  round && !hangman.view(round).outcome ? round.setup.answer : null;
const singleWord = (game, key) => ({
  game,
  setup: fc.record({ dealt: word, ...key }),
  action: roundAction,
  hasEnded: (turn) => game.view(turn).outcome !== null,
  secretOf: ({ round }) => whileGuessing(round),
});

/** A new way to play gets a row here. */
const GAMES = {
  'a hangman round': {
    game: hangman,
    setup: word.map((one) => startRound(one).setup),
    action: roundAction,
    hasEnded: (round) => hangman.view(round).outcome !== null,
    secretOf: whileGuessing,
  },
  'the daily word': singleWord(dailyWord, { day: fc.nat() }),
  'a challenge': singleWord(challenge, { id: fc.constant('id') }),
  'a Words run': {
    game: wordsRun,
    setup: fc.record({ id: fc.constant('id'), toBeat: fc.nat(), dealt: word }),
    action: fc.oneof(often(roundAction, 40), often(of('next', { dealt: word }), 8), of('retire')),
    hasEnded: (run) => wordsRun.view(run).phase === 'over',
    secretOf: ({ turn }) => whileGuessing(turn.round),
  },
  teams: {
    game: teams,
    setup: fc.record({
      id: fc.constant('id'),
      names: fc.constant(['One', 'Two']),
      wordCount: fc.constant(3),
      dealt: word,
    }),
    action: fc.oneof(
      often(of('guess', { letter }), 40),
      often(of('next', { dealt: word }), 8),
      of('finish'),
    ),
    hasEnded: ({ finished }) => finished,
    secretOf: ({ turn }) => whileGuessing(turn.round),
  },
  'a class game': {
    game: classGame,
    setup: fc.record({
      id: fc.constant('id'),
      mode: fc.constantFrom(...CLASS_MODES),
      only: fc.constant(null),
      ...dealing,
    }),
    action: fc.oneof(
      often(
        of('answer', {
          given: fc.oneof(letter, secret, fc.constantFrom('p0', 'p1', ' ')),
          people: fc.constant(people),
        }),
        40,
      ),
      often(of('next', dealing), 10),
      often(of('class-changed', dealing), 2),
      of('finish'),
    ),
    hasEnded: ({ finished }) => finished,
    // Other questions hold only the person's id, which the screen needs: see `asking.test.tsx`.
    secretOf: ({ question }) => (question.kind === 'spell' ? whileGuessing(question.round) : null),
  },
  'a typed answer': {
    game: { ...spell, view: spell.status },
    setup: secret.map((text) => ({
      cards: [{ word: text, hint: null, language: 'en' }],
    })),
    action: of('answer', { given: fc.oneof(secret, fc.constant(' ')) }),
    hasEnded: (question) => spell.status(question).over,
    secretOf: ({ verdict, card }) => (verdict ? null : card.word),
  },
  'a pick of four': {
    game: pickOfFour,
    setup: fc.record({
      answer: fc.constant('jack'),
      decoys: fc.constant(SECRETS.slice(1)),
      seed: fc.nat(),
    }),
    action: fc.record({ given: fc.oneof(secret, letter) }),
    hasEnded: ({ picked }) => picked !== null,
    secretOf: ({ picked }) => (picked ? null : '"answer":"jack"'),
  },
  'a study of a pack': {
    game: study,
    setup: fc.record({
      id: fc.constant('id'),
      way: fc.constantFrom(...WAYS, 'practice'),
      list: fc.constant({
        language: 'en',
        entries: SECRETS.map((text, place) => ({ word: text, hint: `clue ${place}` })),
      }),
      timed: fc.boolean(),
      seed: fc.nat(),
    }),
    action: fc.oneof(
      roundAction,
      often(of('answer', { given: secret }), 3),
      often(
        of('pair', { word: fc.nat(3), clue: fc.nat(3), first: fc.constantFrom('word', 'clue') }),
        2,
      ),
      often(of('next'), 2),
    ),
    hasEnded: ({ question }) => question === null,
    secretOf: ({ question }) =>
      ['unscramble', 'hangman'].includes(question?.kind) && attemptsIn(question).length === 0
        ? question.card.word
        : null,
  },
  'a drill': {
    game: drill,
    setup: fc.record({
      classes: fc.constant([newClass('class', '', people)]),
      steps: fc.array(
        fc.record({
          kind: fc.constantFrom('meet', 'pick', 'name'),
          classId: fc.constant('class'),
          personId: fc.constantFrom('p0', 'p1'),
          others: fc.constant(['p2']),
        }),
        { minLength: 5 },
      ),
      seed: fc.nat(),
    }),
    action: fc.oneof(
      often(of('answer', { given: fc.oneof(secret, fc.constantFrom('p0', 'p2', ' ')) })),
      often(of('mark', { knew: fc.boolean() })),
      often(fc.constantFrom('reveal', 'next').chain(of)),
      of('finish'),
    ),
    hasEnded: ({ card }) => card === null,
    secretOf: ({ card }) =>
      card?.question && !verdictOf(card.question)
        ? people.find(({ id }) => id === card.personId).given
        : null,
  },
  'a lesson': {
    game: lessonGame,
    setup: fc.record({
      levelId: fc.constantFrom(...FIRST_TERM_IDS),
      seed: fc.integer({ min: 1e8, max: 1e9 }),
      relaxed: fc.boolean(),
    }),
    action: fc.oneof(often(of('tap', { seat: fc.nat(10) })), of('tick')),
    stamp: (action, place) => ({ ...action, at: place * 800 }),
    hasEnded: ({ outcome }) => outcome !== null,
    // The seed foretells every yawn.
    secretOf: ({ outcome, seed }) => (outcome ? null : String(seed)),
  },
  'a second-term lesson': {
    game: termGame,
    setup: fc.record({
      levelId: fc.constantFrom(...SECOND_TERM_IDS),
      seed: fc.integer({ min: 1e8, max: 1e9 }),
      relaxed: fc.boolean(),
    }),
    action: fc.oneof(
      often(of('use', { tool: fc.constantFrom(...TOOLS), seat: fc.nat(10) })),
      of('tick'),
    ),
    stamp: (action, place) => ({ ...action, at: place * 1500 }),
    hasEnded: ({ outcome }) => outcome !== null,
    // The seed foretells every cloud.
    secretOf: ({ outcome, seed }) => (outcome ? null : String(seed)),
  },
  'a lesson with words': {
    // Random moves would never come to the last question.
    game: {
      ...wordLessonGame,
      start: (setup) => ({
        ...wordLessonGame.start(setup),
        earlier: Array(17).fill({ word: CARDS[0].word, kind: 'quiz', right: true, wrong: [] }),
      }),
    },
    setup: fc.record({
      cards: fc.constant(CARDS),
      timed: fc.boolean(),
      relaxed: fc.boolean(),
      seed: fc.nat(),
    }),
    action: fc.oneof(
      of('answer', { given: fc.constantFrom(...CARDS.map((card) => card.word)) }),
      of('use', { tool: fc.constantFrom(...TOOLS), seat: fc.nat(7) }),
      of('next'),
      of('tick'),
    ),
    stamp: (action, place) => ({ ...action, at: place * 1500 }),
    hasEnded: ({ room }) => room.outcome !== null,
    secretOf: ({ question }) => (question.picked ? null : `"word":"${question.answer}"`),
  },
  'a room': {
    game: roomGame,
    setup: fc
      .constantFrom('hangman', 'unscramble')
      .map((kind) => wordsSetup(SECRETS.map((text) => `${kind}:${text}`))),
    action: fc
      .tuple(
        fc.oneof(
          often(of('guess', { id: player, number: fc.integer({ min: 1, max: 3 }), letter })),
          often(of('answer', { id: player, given: fc.constantFrom('a', 'b') }), 4),
          often(
            player.map((id) => ({ type: 'join', id, name: `P${id}` })),
            4,
          ),
          often(fc.constantFrom('start', 'next', 'end-word').chain(of), 8),
          of('end-game'),
        ),
        fc.nat(60_000),
      )
      .map(([move, now]) => ({ ...move, now })),
    hasEnded: ({ phase }) => phase === 'ended',
    // Seats are still given out, for the next game.
    finalPartOf: (room) => JSON.stringify({ ...room, players: null }),
    secretOf: ({ phase, number }) => (phase === 'playing' ? SECRETS[number - 1] : null),
  },
  'a room’s lesson': {
    game: together,
    setup: fc.nat().map((seed) => ({ cards: CARDS, seed, players: [1, 2], seconds: 120 })),
    action: fc.oneof(
      often(
        of('answer', {
          id: player,
          turn,
          at,
          given: fc.constantFrom(...CARDS.map((card) => card.word)),
        }),
      ),
      often(of('nudge', { id: player, turn, at, seat: fc.nat(5) }), 8),
      often(of('go-on', { id: player, turn, at }), 8),
      of('join', { id: player, at }),
    ),
    hasEnded: together.isOver,
    // The options are in view, but not which of them is right.
    secretOf: ({ pupils }) =>
      pupils[1].question.picked ? null : `"answer":"${pupils[1].question.answer}"`,
    viewer: 1,
  },
  'a room’s face': {
    game: whoRules,
    setup: fc.constantFrom(...SHAPES).map((answer) => ({ answer, players: [1, 2] })),
    action: fc.oneof(
      often(of('answer', { id: player, at, given: fc.constantFrom(...SHAPES, 'x') })),
      of('tick', { at }),
    ),
    hasEnded: whoRules.isOver,
    secretOf: ({ over, setup }) => (over ? null : setup.answer),
  },
};

const textOf = (value) => JSON.stringify(value).toLowerCase();

function frozen(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(Object.entries(GAMES))(
  '%s',
  (
    _,
    {
      game,
      setup,
      action,
      stamp = (one) => one,
      hasEnded,
      finalPartOf = (all) => all,
      secretOf,
      viewer,
    },
  ) => {
    const plays = fc.sample(
      fc.tuple(
        setup,
        fc.array(action, { minLength: 20, maxLength: 60 }).map((all) => all.map(stamp)),
      ),
      {
        numRuns: 60,
        seed: 1,
      },
    );
    // Frozen, so that a reducer that changes what it was given throws.
    const moves = () =>
      plays.flatMap(([first, actions]) => {
        let after = frozen(game.start(first));
        return actions.map((next) => ({
          before: after,
          after: (after = frozen(game.reduce(after, next))),
        }));
      });
    const checkEach = (some, check) => {
      expect(some.length).toBeGreaterThan(10);
      some.forEach(check);
    };

    test('replays to the same state, also with a reload after each action', () => {
      checkEach(plays, ([first, actions]) => {
        const reloaded = actions.reduce(
          (state, next) => game.reduce(JSON.parse(JSON.stringify(state)), next),
          game.start(first),
        );
        expect(reloaded).toEqual(replay(game, first, actions));
      });
    });

    test('returns the very same state for an action that it refuses', () => {
      const refused = moves().filter(
        ({ before, after }) => JSON.stringify(before) === JSON.stringify(after),
      );
      checkEach(refused, ({ before, after }) => expect(after).toBe(before));
    });

    test('changes no more after its end', () => {
      checkEach(
        moves().filter(({ before }) => hasEnded(before)),
        ({ before, after }) => expect(finalPartOf(after)).toBe(finalPartOf(before)),
      );
    });

    test('has no secret in its view', () => {
      checkEach(
        moves().filter(({ after }) => secretOf(after)),
        ({ after }) => {
          // A secret that the state lacks could never be found in the view.
          expect(textOf(after)).toContain(secretOf(after));
          expect(textOf(game.view(after, viewer))).not.toContain(secretOf(after));
        },
      );
    });
  },
);
