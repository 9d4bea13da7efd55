import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { listOfEntries } from '@/engine/room/deal-cards';
import { roomGame } from '@/engine/room/room-view';
import { HOST } from '@/engine/room/round';
import { dealWordRounds } from '@/engine/room/words/word-deal';
import { viewSchema } from '@/protocol/room-views';
import { whoSetup, wordsSetup } from '../../support/rooms';

const NAMES = ['', 'Ana', 'Ben', 'Cy'];
const roomOf = (...words) => roomGame.start(wordsSetup(words));
const playerView = (room, id, now) => roomGame.view(room, { id, now });
const hostView = (room, now) => playerView(room, HOST, now);

/** `+1` joins, `-1` is removed, `<1` leaves, `1:ab` guesses, `1=ab` answers, `@5` sets the clock to 5 s; the rest are the host's. */
function play(script, room = roomOf('apple', 'dog')) {
  let now = 0;
  const act = (action) => (room = roomGame.reduce(room, { ...action, now }));
  for (const step of script.split(' ')) {
    const [, sign, digits, letters] = /^([+@<-]?)(\d+)[:=]?(.*)$/.exec(step) ?? [];
    const id = Number(digits);
    if (sign === '@') now = id * 1000;
    else if (sign === '+') act({ type: 'join', id, name: NAMES[id] });
    else if (sign === '-') act({ type: 'remove', id });
    else if (sign === '<') act({ type: 'leave', id });
    else if (step.includes('=')) act({ type: 'answer', id, given: letters });
    else if (step.endsWith('…')) act({ type: step.slice(0, -1), countdown: true });
    else if (!letters) act({ type: step, locked: true });
    else for (const letter of letters) act({ type: 'guess', id, number: room.number, letter });
  }
  return room;
}

test.each([
  ['nobody to start with', 'start', 'lobby 0', ''],
  ['the usual scoring', '+1 +2 start 1:pazle 2:p', 'playing 1', '1.Ana:90 2.Ben:30'],
  [
    'the last to finish ends the word',
    '+1 +2 start 1:pazle 2:bcdfghijkm',
    'revealed 1',
    '1.Ana:90 2.Ben:0',
  ],
  ['scores carry on', '+1 start 1:pazle next 1:d', 'playing 2', '1.Ana:100'],
  ['equal scores share a place', '+1 +2 +3 start 2:a 3:e', 'playing 1', '1.Ben:10 1.Cy:10 3.Ana:0'],
  [
    'and time settles them',
    '+1 +2 +3 start @2 3:e @3 2:a',
    'playing 1',
    '1.Cy:10 2.Ben:10 3.Ana:0',
  ],
  ['a countdown', '+1 start… start… @2 deadline 1:a', 'lobby 0', '1.Ana:0'],
  ['and its end', '+1 start… @3 deadline 1:a', 'playing 1', '1.Ana:10'],
  ['a game ended in a countdown', '+1 start… end-game @3 deadline', 'ended 0', '1.Ana:0'],
  ['a countdown that everyone leaves', '+1 start… -1 @3 deadline', 'lobby 0', ''],
  ['a late arrival waits', '+1 start +2 2:p 1:pazle', 'revealed 1', '1.Ana:90 2.Ben:0'],
  ['and plays the next word', '+1 start +2 end-word next 2:dog', 'playing 2', '1.Ben:60 2.Ana:0'],
  ['a guess after 0:00', '@10 +1 start @129 1:a @130 1:p', 'revealed 1', '1.Ana:10'],
  ['a word ended early keeps its points', '+1 start 1:p end-word 1:a', 'revealed 1', '1.Ana:30'],
  ['no skipping a word in play', '+1 start next start', 'playing 1', '1.Ana:0'],
  ['removing the last one guessing', '+1 +2 start 1:pazle -2', 'revealed 1', '1.Ana:90'],
  ['a locked room', '+1 lock +2', 'lobby 0', '1.Ana:0'],
  ['a name that is taken', '+1 +1', 'lobby 0', '1.Ana:0'],
  ['the last word', '+1 start end-word next 1:dog next +2', 'ended 2', '1.Ana:60'],
  ['a game ended early', '+1 start 1:p end-word end-game 1:a next', 'ended 1', '1.Ana:30'],
  ['a word cut short', '+1 start 1:p end-word next 1:d end-game', 'ended 2', '1.Ana:30'],
  ['unless its time was up', '+1 start 1:p @120 end-game', 'ended 1', '1.Ana:30'],
  ['leaving in the middle', '+1 +2 start 1:p <1 end-word end-game', 'ended 1', '1.Ben:0'],
  ['a winner who leaves', '+1 +2 start 1:p end-word end-game <1', 'ended 1', '1.Ana:30 2.Ben:0'],
  ['and is then removed', '+1 +2 start 1:p end-word end-game <1 -1', 'ended 1', '1.Ben:0'],
])('%s', (_, script, stage, standings) => {
  const { phase, number, players } = hostView(play(script), 0);
  expect(`${phase} ${number}`).toBe(stage);
  expect(players.map((it) => `${it.place}.${it.name}:${it.score}`).join(' ')).toBe(standings);
});

test.each([
  { type: 'guess', id: 1, number: 1, letter: 'o' },
  { type: 'guess', id: 1, number: 2, letter: 'd' },
  { type: 'guess', id: 9, number: 2, letter: 'o' },
  { type: 'remove', id: 9 },
  { type: 'join', id: 2, name: 'ANÁ' },
])('%j changes nothing', (action) => {
  const room = play('+1 start end-word next 1:d');
  expect(roomGame.reduce(room, { ...action, now: 0 })).toBe(room);
});

test('views carry the time left, and between words the ranking', () => {
  const room = play('@10 +1 +2 start 2:p');
  expect(playerView(room, 1, 40_000)).toMatchObject({ timeLeftMs: 90_000, ranking: null });
  expect(hostView(room, 40_000).players[0].progress).toMatchObject({ found: 2, toFind: 5 });
  expect(playerView(play('end-word', room), 1, 0)).toMatchObject({
    answer: 'apple',
    ranking: { place: 2, outOf: 2, podium: [{ name: 'Ben' }, { name: 'Ana' }] },
  });
});

test('the podium has everyone who shares a place on it', () => {
  const room = ['Di', 'Ed'].reduce(
    (state, name, at) => roomGame.reduce(state, { type: 'join', id: 4 + at, name, now: 0 }),
    play('+1 +2 +3'),
  );
  const { podium } = playerView(
    play('start 1:a 2:a 3:a 4:a end-word end-game', room),
    5,
    0,
  ).ranking;
  expect(podium.map(({ place }) => place)).toEqual([1, 1, 1, 1]);
});

test('only different, playable words are dealt, with hints that keep the secret', () => {
  const entries = [
    { word: '123', hints: [] },
    { word: 'Café', hints: ['A CAFE is one', 'Coffee is served here'] },
    { word: 'Café', hints: [] },
    { word: 'tea', hints: ['One of many teas'] },
  ];
  const deal = (count) =>
    dealWordRounds(listOfEntries(entries, 'en', 1), 'hangman', count, 1).map(({ card }) => card);
  expect(deal(9).sort((a, b) => a.word.localeCompare(b.word))).toMatchObject([
    { word: 'Café', hint: 'Coffee is served here' },
    { word: 'tea', hint: null },
  ]);
  expect(deal(1)).toHaveLength(1);
});

const roomWith = (rules, ...words) => roomGame.start(wordsSetup(words, rules));

describe.each(['spell', 'unscramble', 'pick'])('%s', (kind) => {
  const open = play('+1 +2 +3 start @1 1=otter 1=newt @2 2=newt 2=otter', roomOf(`${kind}:otter`));

  test('one try, and no verdict until the reveal', () => {
    expect(playerView(open, 1, 0)).toMatchObject({
      score: 0,
      done: true,
      round: { given: 'otter', right: null },
    });
    expect(hostView(open, 0).players.map(({ score, done }) => [score, done])).toEqual([
      [0, true],
      [0, true],
      [0, false],
    ]);
    if (kind !== 'pick') expect(JSON.stringify(playerView(open, 3, 0))).not.toContain('otter');
  });

  test('the reveal scores it and reports it', () => {
    const room = play('@200 deadline', open);
    expect(playerView(room, 1, 0)).toMatchObject({ gained: 100, round: { right: true } });
    expect(playerView(room, 2, 0).ranking.ahead).toEqual({ name: 'Ana', score: 100 });
    expect(hostView(room, 0).results.map(({ words }) => words)).toEqual([
      [{ word: 'otter', grade: 'first', wrong: [] }],
      [{ word: 'otter', grade: 'not-yet', wrong: ['newt'] }],
      [{ word: 'otter', grade: 'not-yet', wrong: [] }],
    ]);
  });
});

test('only the host is told a word to be spelt, from its countdown on', () => {
  const room = play('+1 start…', roomOf('spell:otter'));
  expect(hostView(room, 1000)).toMatchObject({
    countdown: { ms: 2000, kind: 'spell' },
    dictation: { word: 'otter' },
  });
  expect(JSON.stringify(playerView(room, 1, 0))).not.toContain('otter');
});

test.each([
  ['spell:because', '1=becuase 2=Becos 3=BECOS', 'becos'],
  ['spell:because', '1=Ben-smells 2=Ben-smells 3=becase', 'becase'],
  ['spell:duck', '1=fuck 2=f-uck 3=d0ck', null],
  ['spell:shell', '1=shelll 2=? 3=shell', 'shelll'],
  ['spell:cat', '1=cat 2=cat 3=cat', null],
  ['pick:otter', '1=wasp 2=toad 3=toad', 'toad'],
  ['otter', '1:zq 2:q end-word', 'Q'],
])('the commonest slip at %s, of %s, is %s', (word, answers, slip) => {
  const room = play(`+1 +2 +3 start ${answers}`, roomOf(word));
  expect(hostView(room, 0).round.slip).toBe(slip);
  expect(playerView(room, 1, 0).round.slip).toBeNull();
});

test('with no clock a word waits, and whoever is cut short has lost it', () => {
  const room = play('+1 start @9999 deadline 1:a', roomWith({ seconds: null }, 'apple'));
  expect(playerView(room, 1, 0)).toMatchObject({ phase: 'playing', timeLeftMs: null, score: 10 });
  expect(playerView(play('end-word', room), 1, 0).board.outcome).toBe('lost');
});

test('a word with no clue gives its first letter as the hint, to players alone', () => {
  const room = play('+1 start');
  expect([1, HOST].map((id) => playerView(room, id, 0).round.prompt.firstLetter)).toEqual([
    'A',
    null,
  ]);
});

test('teams are filled evenly, and ranked by their average', () => {
  const room = play('+1 +2 +3 start 1=otter 2=otter 3=x', roomWith({ teams: 2 }, 'spell:otter'));
  expect(room.players.map(({ team }) => team)).toEqual([0, 1, 0]);
  expect(hostView(room, 0).teams).toEqual([
    { team: 1, score: 100, place: 1 },
    { team: 0, score: 50, place: 2 },
  ]);
});

test('another game keeps the players and not their points, and nothing of the last lands in it', () => {
  const again = { type: 'again', edition: 0, setup: wordsSetup(['cat'], { teams: 2 }), now: 0 };
  const playing = play('+1 +2 start 1:a');
  expect(roomGame.reduce(playing, again)).toBe(playing);
  const room = roomGame.reduce(play('end-game', playing), again);
  expect(hostView(room, 0)).toMatchObject({
    phase: 'lobby',
    edition: 1,
    players: [{ score: 0, team: 0 }, { team: 1 }],
  });

  const ended = play('start end-game', room);
  expect(roomGame.reduce(ended, again)).toBe(ended);
  const begun = play('start', room);
  expect(
    roomGame.reduce(begun, { type: 'guess', id: 1, number: 1, edition: 0, letter: 'c', now: 0 }),
  ).toBe(begun);
});

test('Who is this? tells nobody how many knew a face, and has no results', () => {
  const revealed = (answers) =>
    play(`+1 +2 +3 start ${answers}`, roomGame.start(whoSetup('star', 'circle')));
  const [few, many] = [revealed('1=circle 2=square 3=circle'), revealed('1=circle 2=star 3=star')];
  for (const id of [HOST, 1]) expect(playerView(few, id, 0)).toEqual(playerView(many, id, 0));
  expect(playerView(many, 2, 0)).toMatchObject({
    answer: 'star',
    score: 0,
    solved: 0,
    gained: 0,
    ranking: null,
  });
  expect(playerView(play('end-game', many), 2, 0).score).toBe(100);

  const { players, results } = hostView(play('end-game', many), 0);
  expect(players.map(({ score }) => score)).toEqual([100, 100, 0]);
  expect(results.flatMap(({ words }) => words)).toEqual([]);
});

test.each(['hangman', 'spell', 'unscramble', 'pick'])(
  'a question of %s that End the game cuts short was not asked of anyone',
  (kind) => {
    const script = '+1 +2 start 1:dog end-word next 1:otter 1=otter end-game';
    const { results, players } = hostView(play(script, roomOf('dog', `${kind}:otter`)), 0);
    expect(results.map(({ words }) => words.map(({ word }) => word))).toEqual([['dog'], ['dog']]);
    expect(players[0]).toMatchObject({ score: 60, solved: 1 });
  },
);

test('whoever comes and goes at the podium changes the next game, and not this one', () => {
  const ended = play('+1 +2 start 1:a end-word end-game', roomWith({ teams: 2 }, 'apple'));
  const room = play('<1 +3', ended);
  const { teams, results } = hostView(ended, 0);
  expect(hostView(room, 0)).toMatchObject({ teams, results, staying: [{ id: 2 }, { id: 3 }] });
  expect(playerView(room, 2, 0)).toEqual(playerView(ended, 2, 0));
  expect(playerView(room, 3, 0)).toMatchObject({ phase: 'ended', ranking: null });

  const next = roomGame.reduce(room, { type: 'again', edition: 0, setup: room.setup, now: 0 });
  expect(hostView(next, 0).players.map(({ name, team }) => [name, team])).toEqual([
    ['Ben', 1],
    ['Cy', 0],
  ]);
});

test.each([
  ['won', 'pazle', '_____', 'Z'],
  ['lost', 'pbcdfghijkm', '_PP__', 'PBCDFGHIJKM'],
])('a phone that has %s is not told the word before the room is', (outcome, keys, slots, tried) => {
  const room = play(`+1 +2 start 1:${keys}`);
  const { board } = playerView(room, 1, 0);
  expect(board).toMatchObject({ outcome, answer: null });
  expect(board.words[0].map(({ text }) => text || '_').join('')).toBe(slots);
  expect(board.guesses.map(({ letter }) => letter).join('')).toBe(tried);
  expect(playerView(play('end-word', room), 1, 0).board).toMatchObject({
    outcome,
    answer: 'apple',
  });
});

const id = fc.integer({ min: 1, max: 3 });
const letter = fc.constantFrom(...'abcdefghijkmpqstuxyz');
const anyAction = fc.oneof(
  { weight: 30, arbitrary: fc.record({ type: fc.constant('guess'), id, letter }) },
  { weight: 2, arbitrary: id.map((id) => ({ type: 'join', id, name: NAMES[id] })) },
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('next', 'next', 'end-word') }) },
  fc.record({ type: fc.constantFrom('remove', 'leave', 'presence'), id, online: fc.boolean() }),
);

test('whatever happens, no view gives a word away early, and no score goes down', () => {
  const words = ['jack', 'fuzzy', 'squid'];
  const steps = fc.array(fc.tuple(anyAction, fc.nat(6000)), { minLength: 60, maxLength: 120 });
  fc.assert(
    fc.property(steps, (steps) => {
      let room = play('+1 +2 start', roomOf(...words));
      let now = 0;
      for (const [action, wait] of steps) {
        const before = room;
        room = roomGame.reduce(room, { ...action, number: room.number, now: (now += wait) });
        const players = room.players.map((player) => playerView(room, player.id, now));
        for (const view of [hostView(room, now), ...players]) {
          const secret = view.phase === 'playing';
          const text = JSON.stringify(view);
          const known = view.board?.guesses.map((guess) => guess.letter) ?? [];
          if (view.role === 'player') known.push(view.round.prompt.firstLetter);
          const letters = [...text.matchAll(/"([A-Z])"/g)].map(([, shown]) => shown);
          const early = words.slice(room.number - (secret ? 1 : 0));
          expect({
            words: early.filter((word) => text.toLowerCase().includes(word)),
            letters: secret ? letters.filter((shown) => !known.includes(shown)) : [],
            valid: v.is(viewSchema, view),
            fell: view.score < playerView(before, view.id, now)?.score,
          }).toEqual({ words: [], letters: [], valid: true, fell: false });
        }
      }
    }),
    { numRuns: 20 },
  );
});
